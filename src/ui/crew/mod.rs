//! The band of plaques: each ship's public facts.

mod holds;

use jamaica::app::scene::{Activity, Mood, OpenCards, Scene};
use jamaica::app::{Intent, Sight};
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Good, Race, Seat, Treasures};
use jamaica::seat::Thing;
use jamaica::text::{Pirate, Text, signed};

use super::kit::{
    Element, button, captioned, classes, crest, div, each, element, icon, icon_of, mini_card, name, part,
    picture, portrait, power, span, treasure_card, words,
};

pub fn crew() -> Element {
    plaques("crew", |_, _| true)
}

/// The plaques of the ships that pass the test.
pub fn plaques(class: &str, is_shown: fn(&Scene, Seat) -> bool) -> Element {
    let ships = move |scene: &Scene| {
        let ships = scene.board.iter().flat_map(|board| board.race.ships().iter());
        ships.filter(|&seat| is_shown(scene, seat)).map(Seat::index).collect()
    };
    let plaques = each(ships, |index| Seat::new(index).map(|seat| plaque("li", seat)));
    element("ol", class).live("aria-label", |scene| scene.text.players()).child(plaques)
}

pub fn plaque(tag: &'static str, seat: Seat) -> Element {
    let class = move |scene: &Scene| {
        let class = scene.board.as_ref().map(|board| {
            let lights = |sight| board.crew[seat].bot.is_none() && scene.lights(sight);
            let extras = [
                (board.crew[seat].colour.name(), true),
                ("active", board.active == Some(seat)),
                ("lit-holds", lights(Sight::Holds)),
                ("lit-standing", lights(Sight::Standing)),
            ];
            classes("player", &extras)
        });
        class.unwrap_or_default()
    };
    element(tag, "")
        .live("class", class)
        .child(part(move |scene| Heading::of(scene, seat), Heading::draw))
        .child(holds::holds(seat))
        .child(part(move |scene| Extras::of(scene, seat), Extras::draw))
        .child(part(move |scene| scene.board.as_ref()?.open_cards[seat.index()], open_cards))
}

fn open_cards(&OpenCards { hand, chosen, stash }: &OpenCards, t: Text) -> Element {
    div("minis")
        .testid("open-cards")
        .children((hand | chosen).iter().map(|card| mini_card(card, chosen == Some(card), t)))
        .children(stash.iter().map(|card| treasure_card(card, t)))
}

/// How well a player is doing.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// Before the red line every space scores the same, so a score would say nothing.
    Racing {
        to_go: i32,
        gold: u8,
    },
    Scoring(i32),
}

impl Standing {
    /// The Ghost Ship has none.
    fn of(race: &Race, seat: Seat) -> Option<Self> {
        let ship = Some(&race[seat]).filter(|_| !race.is_ghost(seat))?;
        Some(match race.island().is_past_red_line(ship.place) {
            true => Self::Scoring(race.visible_score(seat)),
            false => Self::Racing { to_go: race.to_go(seat), gold: ship.holds.total(Good::Gold) },
        })
    }
}

#[derive(PartialEq)]
struct Heading {
    seat: Seat,
    pirate: Pirate,
    mood: Mood,
    standing: Option<Standing>,
    is_target: bool,
}

impl Heading {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let board = scene.board.as_ref()?;
        Some(Self {
            seat,
            pirate: board.crew[seat].clone(),
            mood: board.mood(seat),
            standing: Standing::of(&board.race, seat),
            is_target: board.offer.as_ref().is_some_and(|offer| offer.shortcut(Thing::Ship(seat)).is_some()),
        })
    }

    fn draw(&self, t: Text) -> Element {
        let pirate = &self.pirate;
        let (label, figure) = match self.standing {
            Some(Standing::Scoring(score)) => {
                let score = signed(score, "");
                (t.plaque(&pirate.name, &score), Some(words("score", format!(" {score}"))))
            }
            Some(Standing::Racing { to_go, gold }) => {
                let figure = span("to-go").child(words("", format!(" {to_go}"))).icon("finish");
                (t.plaque_racing(&pirate.name, to_go, t.gold(gold)), Some(figure))
            }
            None => (pirate.name.to_string(), None),
        };
        button("heading", Intent::Point(Thing::Ship(self.seat)))
            .class("target", self.is_target)
            .label(label)
            .child(portrait(pirate, self.mood))
            .child(icon_of("i crest", &crest(pirate.colour)))
            .child(name(&pirate.name))
            .child(pirate.bot.map(|_| icon("bot")))
            .child(figure)
    }
}

#[derive(PartialEq)]
struct Extras {
    seat: Seat,
    is_captain: bool,
    powers: Treasures,
    face_down: u8,
    /// Where no score counts it in.
    gold: Option<u8>,
    activity: Option<Activity>,
}

impl Extras {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let (race, ship) = (&board.race, &board.race[seat]);
        let is_captain = race.captain == seat && race.awaiting != Awaiting::Captain;
        let activity = board.activities[seat.index()];
        let gold = if let Some(Standing::Racing { gold, .. }) = Standing::of(race, seat) {
            Some(gold)
        } else {
            None
        };
        Some(Self { seat, is_captain, powers: ship.powers, face_down: ship.face_down, gold, activity })
    }

    fn draw(&self, t: Text) -> Element {
        let loot = picture("loot", t.face_down(self.face_down)).class("none", self.face_down == 0);
        button("extras", Intent::Point(Thing::Ship(self.seat)))
            .shortcut()
            .child(self.is_captain.then(|| picture("badge", t.captain()).icon("captain")))
            .children(self.powers.iter().map(|card| picture("power", t.treasure(card)).icon(&power(card))))
            .child(
                self.gold
                    .map(|gold| picture("purse", t.gold(gold)).child(captioned("gold", gold.to_string()))),
            )
            .child(loot.child(captioned("chest", self.face_down.to_string())))
            .child(self.activity.map(|activity| state(activity, t)))
    }
}

fn state(activity: Activity, t: Text) -> Element {
    let word = match activity {
        Activity::Attacks => t.state_attacks(),
        Activity::Defends => t.state_defends(),
        Activity::Finished => t.state_finished(),
        Activity::Next => t.state_next(),
        Activity::Choosing => t.state_choosing(),
        Activity::Ready => t.state_ready(),
    };
    span("state").child((activity == Activity::Ready).then(|| icon("tick"))).child(words("word", word))
}
