//! A battle: the two ships, their gunpowder, dice and sums, and the odds of the choice at hand.

use std::cmp::Ordering;
use std::sync::Arc;

use jamaica::app::scene::{Mood, Scene};
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Battle, Event, Face, Good, Odds, Seat, Side, Treasure};
use jamaica::seat::battle_odds;
use jamaica::text::{Crew, Pirate, Text};

use crate::ui::dock::odds_bar;
use crate::ui::kit::{
    Element, Markup, all, captioned, crest, div, element, galleon, icon, icon_of, once, part, portrait,
    power, span, words,
};

pub fn battle() -> Markup {
    duel(|t| {
        let faces =
            element("p", "").children(Face::every().map(|face| icon(&format!("battle-{}", face.name()))));
        let sides = div("duel-sides paper")
            .child(side(true))
            .child(div("faces").child(faces).child(element("p", "").text(t.star_wins())))
            .child(side(false))
            .child(part(Chances::of, Chances::draw));
        all([part(Ships::of, Ships::draw), sides.into()])
    })
}

/// With the figures along both long sides.
pub fn two_sided() -> Markup {
    duel(|_| {
        let sides = |first| div("duel-sides paper").child(side(first)).child(side(!first));
        all([
            sides(false).class("far", true).unspoken().into(),
            part(Ships::of, Ships::draw),
            sides(true).into(),
        ])
    })
}

fn duel(content: fn(Text) -> Markup) -> Markup {
    part(
        |scene| scene.board.as_ref()?.race.battle.map(drop),
        move |(), t| div("duel").testid("battle").child(content(t)),
    )
}

fn side(attacks: bool) -> Markup {
    part(move |scene| Fighter::of(scene, attacks), Fighter::draw)
}

#[derive(PartialEq)]
struct Ships {
    attacker: Pirate,
    defender: Pirate,
    /// For the attacker, once the dice stand.
    verdict: Option<Ordering>,
    /// The frame in which a ship fires, and whether that is the defender.
    shot: Option<(usize, bool)>,
}

impl Ships {
    fn of(scene: &Scene) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let battle @ Battle { attacker, defender, .. } = board.race.battle?;
        let is_open = matches!(
            board.race.awaiting,
            Awaiting::Die { .. } | Awaiting::Sabre { .. } | Awaiting::Powder { .. }
        );
        let shot = board.frame.and_then(|frame| match frame.event {
            Event::Fired { ship, powder: 1.. } | Event::Won { winner: ship, .. } => {
                Some((frame.logged, ship == defender.ship))
            }
            _ => None,
        });
        Some(Self {
            attacker: board.crew[attacker.ship].clone(),
            defender: board.crew[defender.ship].clone(),
            verdict: battle
                .verdict()
                .filter(|_| !is_open || matches!(board.event(), Some(Event::Tied { .. }))),
            shot,
        })
    }

    fn draw(&self, t: Text) -> Element {
        let title = match self.verdict {
            None => t.battle(),
            Some(Ordering::Greater) => t.side_wins(&self.attacker.name),
            Some(Ordering::Less) => t.side_wins(&self.defender.name),
            Some(Ordering::Equal) => t.battle_tied(),
        };
        let smoke = |(frame, answers)| {
            once(frame, move || icon_of(if answers { "smoke answer" } else { "smoke" }, "smoke"))
        };
        div("duel-scene")
            .class("attacker-beaten", self.verdict == Some(Ordering::Less))
            .class("defender-beaten", self.verdict == Some(Ordering::Greater))
            .child(icon_of("galleon attacker", &galleon(self.attacker.colour)))
            .child(icon_of("galleon defender", &galleon(self.defender.colour)))
            .child(self.shot.map(smoke))
            .child(element("h2", "").text(title))
    }
}

#[derive(PartialEq)]
struct Fighter {
    attacks: bool,
    pirate: Pirate,
    mood: Mood,
    side: Side,
    /// What it has fired, is about to, or could.
    powder: String,
    /// The frame in which its die tumbles.
    throw: Option<usize>,
}

impl Fighter {
    fn of(scene: &Scene, attacks: bool) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let (race, battle) = (&board.race, board.race.battle?);
        let side = if attacks { battle.attacker } else { battle.defender };
        let drafted = scene
            .offer()
            .and_then(|offer| offer.spending())
            .filter(|_| race.acting_ship() == Some(side.ship));
        let powder = match (side.powder, drafted, race[side.ship].holds.total(Good::Powder)) {
            (Some(powder), ..) => powder.to_string(),
            (_, Some((.., split)), _) => split.total().to_string(),
            (.., aboard) if aboard == 0 || battle.verdict().is_some() => 0.to_string(),
            (.., aboard) => format!("0–{aboard}"),
        };
        let throw =
            board.frame.filter(|frame| matches!(frame.event, Event::Threw { ship, .. } if ship == side.ship));
        Some(Self {
            attacks,
            pirate: board.crew[side.ship].clone(),
            mood: board.mood(side.ship),
            side,
            powder,
            throw: throw.map(|frame| frame.logged),
        })
    }

    fn draw(&self, t: Text) -> Element {
        let (Side { face, bonus, .. }, tumbles) = (self.side, self.throw.is_some());
        let key = self.throw.map_or(face.map_or(6, |face| face as usize), |frame| 7 + frame);
        let die = once(key, move || {
            let picture = format!("battle-{}", face.map_or("die", Face::name));
            span("roll")
                .class("tumbles", tumbles)
                .icon(&picture)
                .child(face.is_none().then(|| words("unknown", "?")))
        });
        let beth = || all([words("", "+").into(), captioned(&power(Treasure::Beth), bonus.to_string())]);
        let strength = element("p", "")
            .child(captioned("powder", format!("{} +", self.powder)))
            .child(die)
            .child(face.map(|face| words("spoken", t.face(face))))
            .child((bonus > 0).then(beth))
            .child(self.side.sum().map(|sum| words("sum", format!("= {sum}"))));
        let name = &self.pirate.name;
        let role = if self.attacks { t.side_attacks(name) } else { t.side_defends(name) };
        div("side")
            .child(portrait(&self.pirate, self.mood))
            .child(element("h3", "").child(captioned(&crest(self.pirate.colour), role)))
            .child(strength)
    }
}

/// The exact chances after the selected choice.
#[derive(PartialEq)]
struct Chances {
    ship: Seat,
    foe: Seat,
    /// Each with the gunpowder that the foe is taken to fire, where that is open.
    cases: Vec<(Option<u8>, Odds)>,
    crew: Arc<Crew>,
}

impl Chances {
    fn of(scene: &Scene) -> Option<Self> {
        let (offer, crew) = (scene.offer()?, scene.board.as_ref()?.crew.clone());
        let race = &offer.race;
        let ship = race
            .acting_ship()
            .filter(|_| matches!(race.awaiting, Awaiting::Powder { .. } | Awaiting::Sabre { .. }))?;
        let cases = battle_odds(race, offer.plan()?.step).to_vec();
        Some(Self { ship, foe: race.battle?.foe_of(ship).ship, cases, crew })
    }

    fn draw(&self, t: Text) -> Markup {
        all(self.cases.iter().map(|&(against, odds)| {
            let case = match against {
                None => t.odds_of(self.crew.name(self.ship)),
                Some(0) => t.odds_against_none(self.crew.name(self.foe)),
                Some(powder) => t.odds_against_all(self.crew.name(self.foe), powder),
            };
            let figures = t.odds(t.share(odds.win), t.share(odds.tie), t.share(odds.lose));
            element("p", "chances").testid("odds").caption(case).child(odds_bar(odds)).caption(figures)
        }))
    }
}
