//! The ways that a turn can take, found by trying it on the real engine: one for each lane and each dump.
//!
//! On a way every battle is taken to change nothing, and every price to be paid as proposed. Whatever a
//! battle or an earlier ship could make come out otherwise is marked as unsure.

use std::cmp::Ordering;

use super::earlier::Earlier;
use crate::rules::{
    Awaiting, Card, Cargo, Event, Game, Heading, Holds, Lane, Phase, Race, Route, Seat, Seats, Ship, Space,
    Step, Treasure, Unfiltered,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    FallBack,
    Battle(Seats),
    Pay(Cargo),
    /// All that there is of the good is `lost`.
    Short {
        price: Cargo,
        lost: u8,
    },
    Treasure,
    Finish,
    /// The ship has finished in the morning.
    NoEvening,
    Free,
    Overboard,
    Load(Cargo),
    NoRoom(Cargo),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It happens if the ship is steered there.
    Sure,
    /// A battle or an earlier ship could change it.
    Unsure,
    /// It happens after only some of the player's own choices.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub phase: Phase,
    pub happening: Happening,
    pub certainty: Certainty,
}

impl Claim {
    /// Whether both say the same, however surely.
    pub fn is_like(self, other: Self) -> bool {
        (self.phase, self.happening) == (other.phase, other.happening)
    }

    /// Whether it is worded as a maybe. A price and a load are facts of the space and the card, so they
    /// are one only where the player's own choice decides.
    pub fn is_in_doubt(self) -> bool {
        let is_routine = matches!(self.happening, Happening::Pay(_) | Happening::Load(_) | Happening::Free);
        self.certainty == Certainty::Open || self.certainty == Certainty::Unsure && !is_routine
    }
}

/// A move that ends on a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub phase: Phase,
    pub route: Route,
}

/// A space on the way, and what happens while the ship lies there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub space: Space,
    /// How it is reached. Empty for the space where the ship is now.
    pub legs: Vec<Leg>,
    pub claims: Vec<Claim>,
    /// The holds afterwards, if the turn ends here.
    pub holds: Option<Holds>,
}

impl Stop {
    pub fn has(&self, test: impl Fn(Happening) -> bool) -> bool {
        self.claims.iter().any(|claim| test(claim.happening))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub stops: Vec<Stop>,
    /// The lanes and dumps that the player chooses on it.
    pub steps: Vec<Step>,
    /// For the morning and the evening, the first lane that it takes where there is a choice.
    pub lanes: [Option<Lane>; 2],
    /// The ship at its end.
    pub end: Ship,
    /// An earlier ship could get in its way.
    pub is_exposed: bool,
    /// The holds may be otherwise by now.
    holds_unsure: bool,
    /// And so may the ship's space.
    space_unsure: bool,
    /// A treasure found on the way could be the 6th Hold.
    room_unsure: bool,
}

impl Way {
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.stops.iter().flat_map(|stop| &stop.claims).copied()
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        self.stops.iter().flat_map(|stop| &stop.legs).copied()
    }

    pub fn has(&self, test: impl Fn(Happening) -> bool) -> bool {
        self.claims().any(|claim| test(claim.happening))
    }
}

pub(super) fn of_card(game: &Game, ship: Seat, card: Card, earlier: &Earlier) -> Vec<Way> {
    Explorer { ship, earlier }.start(game, Step::Play(card))
}

/// The ways that begin with a choice in the middle of a turn.
pub(super) fn of_step(game: &Game, step: Step) -> Vec<Way> {
    Explorer { ship: game.race().turn.ship, earlier: &Earlier::default() }.start(game, step)
}

struct Explorer<'a> {
    ship: Seat,
    earlier: &'a Earlier,
}

impl Explorer<'_> {
    fn start(&self, game: &Game, step: Step) -> Vec<Way> {
        let end = game.race()[self.ship];
        let here = Stop { space: end.place.space, legs: Vec::new(), claims: Vec::new(), holds: None };
        let attacked = self.may_meet_earlier(here.space);
        let way = Way {
            stops: vec![here],
            steps: Vec::new(),
            lanes: [None; 2],
            end,
            is_exposed: attacked,
            holds_unsure: attacked,
            space_unsure: false,
            room_unsure: false,
        };
        let mut ways = Vec::new();
        self.follow(*game, way, step, &mut ways);
        ways
    }

    fn follow(&self, mut game: Game, mut way: Way, step: Step, ways: &mut Vec<Way>) {
        let race = game.race();
        if let Step::Sail(to) = step
            && race.heading_to(to) != Heading::FallBack
        {
            way.lanes[race.turn.phase as usize] = race.lanes_to(to).first().copied();
        }
        if matches!(step, Step::Sail(_) | Step::Dump(_)) {
            way.steps.push(step);
        }
        let mut witness = |event: Unfiltered, race: &Race| self.note(&mut way, event.seen_by(None), race);
        if let Step::Play(card) = step {
            game.suppose_turn(self.ship, card, &mut witness);
        } else {
            game.advance(step, &mut witness);
        }
        game.suppose_verdict([0, 0], Ordering::Equal, &mut witness);

        let steps = self.next_steps(&game);
        if steps.is_empty() {
            way.end = game.race()[self.ship];
            way.stops.retain(|stop| !stop.claims.is_empty());
            if let Some(last) = way.stops.last_mut() {
                last.holds = Some(way.end.holds);
            }
            ways.push(way);
            return;
        }
        for step in steps {
            self.follow(game, way.clone(), step, ways);
        }
    }

    fn next_steps(&self, game: &Game) -> Vec<Step> {
        let race = game.race();
        match race.awaiting {
            // The Ghost Ship's second move is a choice of its own.
            Awaiting::Sail { .. } if race.is_ghost(self.ship) => Vec::new(),
            Awaiting::Sail { .. } | Awaiting::Dump { .. } => game.choices().to_vec(),
            Awaiting::Attack | Awaiting::Pay { .. } => game.choices().into_iter().take(1).collect(),
            Awaiting::Find => vec![Step::Find(Treasure::Plus3)],
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Powder { .. }
            | Awaiting::Die { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::GameOver => Vec::new(),
        }
    }

    fn note(&self, way: &mut Way, event: Event, race: &Race) {
        let phase = race.turn.phase;
        let space = race[self.ship].place.space;
        let on_course = !way.space_unsure;
        let as_laden = on_course && !way.holds_unsure;
        match event {
            Event::Sailed { route, .. } => self.arrive(way, Leg { phase, route }, race),
            Event::Paid { price, .. } => way.claim(phase, Happening::Pay(price), as_laden),
            Event::Short { price, lost, .. } => way.claim(phase, Happening::Short { price, lost }, as_laden),
            Event::Found { .. } => {
                let contested = self.earlier.reach.contains(space);
                way.is_exposed |= contested;
                let gone = self.earlier.plundered.contains(space);
                way.claim(
                    phase,
                    if gone { Happening::Free } else { Happening::Treasure },
                    on_course && !contested,
                );
                way.room_unsure = true;
            }
            Event::Finished { .. } => {
                way.claim(phase, Happening::Finish, on_course);
                if phase == Phase::Morning {
                    way.claim(Phase::Evening, Happening::NoEvening, on_course);
                }
            }
            Event::Dumped { .. } => way.claim(phase, Happening::Overboard, as_laden && !way.room_unsure),
            Event::Loaded { cargo, .. } => way.claim(phase, Happening::Load(cargo), as_laden),
            Event::NotLoaded { cargo, .. } => {
                way.claim(phase, Happening::NoRoom(cargo), as_laden && !way.room_unsure)
            }
            Event::FirstCaptain { .. }
            | Event::Reshuffled { .. }
            | Event::Drew { .. }
            | Event::Rolled { .. }
            | Event::DicePlaced { .. }
            | Event::Chose { .. }
            | Event::Revealed { .. }
            | Event::GhostStirs { .. }
            | Event::Attacked { .. }
            | Event::Fired { .. }
            | Event::Threw { .. }
            | Event::Sabre { .. }
            | Event::Won { .. }
            | Event::Tied { .. }
            | Event::Plundered { .. }
            | Event::Seized { .. }
            | Event::Cursed { .. }
            | Event::Spared { .. }
            | Event::Ended => {}
        }
        if matches!(event, Event::Paid { .. } | Event::Short { .. }) {
            way.space_unsure |= way.holds_unsure;
        }
    }

    fn arrive(&self, way: &mut Way, leg: Leg, race: &Race) {
        let place = race[self.ship].place;
        let space = place.space;
        let on_course = !way.space_unsure;
        way.stops.push(Stop { space, legs: vec![leg], claims: Vec::new(), holds: None });
        if leg.route.heading == Heading::FallBack {
            way.claim(leg.phase, Happening::FallBack, on_course);
        }
        let waiting: Seats =
            race.targets().iter().filter(|&ship| !self.earlier.ships.contains(ship)).collect();
        let may_meet = self.may_meet_earlier(space);
        let rivals = if waiting.is_empty() && may_meet { self.earlier.on(space) } else { waiting };
        if !rivals.is_empty() {
            way.claim(leg.phase, Happening::Battle(rivals), on_course && !waiting.is_empty());
        }
        way.is_exposed |= may_meet;
        way.holds_unsure |= may_meet || !waiting.is_empty();
        let is_ghost = race.is_ghost(self.ship);
        let finishes = place.is_finish() && !is_ghost;
        if (is_ghost || race.track().price(space).is_none()) && !race.lairs.contains(space) && !finishes {
            way.claim(leg.phase, Happening::Free, on_course);
        }
    }

    fn may_meet_earlier(&self, space: Space) -> bool {
        space.allows_battles() && self.earlier.reach.contains(space)
    }
}

impl Way {
    fn claim(&mut self, phase: Phase, happening: Happening, sure: bool) {
        let certainty = if sure { Certainty::Sure } else { Certainty::Unsure };
        if let Some(stop) = self.stops.last_mut() {
            stop.claims.push(Claim { phase, happening, certainty });
        }
    }
}
