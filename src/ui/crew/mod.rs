//! The band of plaques: each ship's public facts.

mod holds;

use jamaica::app::Intent;
use jamaica::app::scene::{Activity, Scene};
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Seat, Treasures};
use jamaica::seat::Thing;
use jamaica::text::{Pirate, Text, signed};

use super::kit::{
    Element, Markup, button, captioned, classes, crest, each, element, icon, icon_of, name, part, picture,
    power, span, words,
};

/// `extra` adds a row of its own to a plaque.
pub fn crew(extra: fn(Seat) -> Markup) -> Element {
    let ships = |scene: &Scene| {
        scene.board.iter().flat_map(|board| board.race.ships().iter()).map(Seat::index).collect()
    };
    let plaques = each(ships, move |index| Seat::new(index).map(|seat| plaque(seat).child(extra(seat))));
    element("ol", "crew").live("aria-label", |scene| scene.text.players()).child(plaques)
}

fn plaque(seat: Seat) -> Element {
    let class = move |scene: &Scene| {
        let class = scene.board.as_ref().map(|board| {
            classes(
                "player",
                &[(board.crew[seat].colour.name(), true), ("active", board.active == Some(seat))],
            )
        });
        class.unwrap_or_default()
    };
    element("li", "")
        .live("class", class)
        .child(part(move |scene| Heading::of(scene, seat), Heading::draw))
        .child(holds::holds(seat))
        .child(part(move |scene| Extras::of(scene, seat), Extras::draw))
}

#[derive(PartialEq)]
struct Heading {
    seat: Seat,
    pirate: Pirate,
    /// The Ghost Ship has none.
    score: Option<i32>,
    is_target: bool,
}

impl Heading {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let board = scene.board.as_ref()?;
        Some(Self {
            seat,
            pirate: board.crew[seat].clone(),
            score: (!board.race.is_ghost(seat)).then(|| board.race[seat].visible_score()),
            is_target: board.offer.as_ref().is_some_and(|offer| offer.shortcut(Thing::Ship(seat)).is_some()),
        })
    }

    fn draw(&self, t: Text) -> Element {
        let (pirate, score) = (&self.pirate, self.score.map(|score| signed(score, "")));
        button("heading", Intent::Point(Thing::Ship(self.seat)))
            .class("target", self.is_target)
            .label(
                score.as_ref().map_or_else(|| pirate.name.to_string(), |score| t.plaque(&pirate.name, score)),
            )
            .child(icon_of("i crest", &crest(pirate.colour)))
            .child(name(&pirate.name))
            .child(pirate.bot.map(|_| icon("bot")))
            .child(score.map(|score| words("score", format!(" {score}"))))
    }
}

#[derive(PartialEq)]
struct Extras {
    seat: Seat,
    is_captain: bool,
    powers: Treasures,
    face_down: u8,
    activity: Option<Activity>,
}

impl Extras {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let (race, ship) = (&board.race, &board.race[seat]);
        let is_captain = race.captain == seat && race.awaiting != Awaiting::Captain;
        let activity = board.activities[seat.index()];
        Some(Self { seat, is_captain, powers: ship.powers, face_down: ship.face_down, activity })
    }

    fn draw(&self, t: Text) -> Element {
        let loot = picture("loot", t.face_down(self.face_down)).class("none", self.face_down == 0);
        button("extras", Intent::Point(Thing::Ship(self.seat)))
            .shortcut()
            .child(self.is_captain.then(|| picture("badge", t.captain()).icon("captain")))
            .children(self.powers.iter().map(|card| picture("power", t.treasure(card)).icon(&power(card))))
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
