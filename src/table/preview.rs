//! Where a card or a lane leads, found by trying it on the real engine, from the chooser's view.
//!
//! Each lane is followed. A battle is taken to change nothing, and a price to be paid as proposed.

use std::cmp::Ordering;

use rand::SeedableRng;

use crate::bots::{Plan, Seeded};
use crate::rules::{
    Awaiting, Cargo, Event, Game, Good, Heading, Holds, Phase, Race, Seat, Seats, Ship, Space, Step,
    Treasure, View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    FallBack,
    Battle(Seats),
    Pay(Cargo),
    Short { good: Good, missing: u8 },
    Treasure,
    Finish,
    Free,
    Overboard,
    Load(Cargo),
    NoRoom(Cargo),
}

impl Happening {
    pub fn is_battle(self) -> bool {
        matches!(self, Self::Battle(_))
    }

    pub fn is_shortage(self) -> bool {
        matches!(self, Self::Short { .. })
    }

    pub fn is_trouble(self) -> bool {
        matches!(self, Self::Battle(_) | Self::Short { .. } | Self::Overboard | Self::NoRoom(_))
    }
}

/// A space on the way, and what happens while the ship lies there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub space: Space,
    /// When, from where and how it is reached. `None` for the space where the ship is now.
    pub leg: Option<(Phase, Space, Heading)>,
    pub happenings: Vec<(Phase, Happening)>,
    /// The holds afterwards, if the turn ends here.
    pub holds: Option<Holds>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The stops on every way, each once, the first way's first.
    pub stops: Vec<Stop>,
    /// The ship at the end of each way.
    pub endings: Vec<Ship>,
}

impl Preview {
    pub fn of(view: &View, plan: Plan) -> Self {
        // Nothing below reads the hidden cards, so any deal of them will do.
        let mut game = view.imagine(&mut Seeded::seed_from_u64(0));
        let ship = view.race().acting_ship().unwrap_or(view.seat());
        let here =
            Stop { space: view.race()[ship].place.space, leg: None, happenings: Vec::new(), holds: None };
        let mut way = Way { ship, stops: vec![here] };
        for step in plan.steps() {
            way.follow(&mut game, step);
        }
        let mut preview = Self::default();
        preview.explore(game, way);
        preview
    }

    pub fn happenings(&self) -> impl Iterator<Item = Happening> {
        self.stops.iter().flat_map(|stop| &stop.happenings).map(|&(_, happening)| happening)
    }

    pub fn has(&self, test: fn(Happening) -> bool) -> bool {
        self.happenings().any(test)
    }

    fn explore(&mut self, game: Game, mut way: Way) {
        let race = game.race();
        let steps = match race.awaiting {
            // The Ghost Ship's second move is a choice of its own.
            Awaiting::Sail { .. } if race.is_ghost(way.ship) => Vec::new(),
            Awaiting::Sail { .. } => game.choices().to_vec(),
            Awaiting::Attack | Awaiting::Pay { .. } => game.choices().into_iter().take(1).collect(),
            Awaiting::Dump { ship, cargo } => {
                let cheapest = race[ship]
                    .holds
                    .dumpable(cargo.good())
                    .min_by_key(|(_, cargo)| (cargo.good() == Good::Gold, cargo.count()));
                cheapest.map(|(hold, _)| Step::Dump(hold)).into_iter().collect()
            }
            Awaiting::Find => vec![Step::Find(Treasure::Plus3)],
            _ => Vec::new(),
        };
        for &step in &steps {
            let (mut game, mut way) = (game, way.clone());
            way.follow(&mut game, step);
            self.explore(game, way);
        }
        if !steps.is_empty() {
            return;
        }
        self.endings.push(race[way.ship]);
        if let Some(last) = way.stops.last_mut() {
            last.holds = Some(race[way.ship].holds);
        }
        for mut stop in way.stops {
            if let (Some((phase, ..)), true) = (stop.leg, stop.happenings.is_empty()) {
                stop.happenings.push((phase, Happening::Free));
            }
            if !stop.happenings.is_empty() && !self.stops.contains(&stop) {
                self.stops.push(stop);
            }
        }
    }
}

/// One way through the turn, as far as it has been followed.
#[derive(Clone)]
struct Way {
    ship: Seat,
    stops: Vec<Stop>,
}

impl Way {
    fn follow(&mut self, game: &mut Game, step: Step) {
        let ship = self.ship;
        let mut witness: &mut dyn FnMut(crate::rules::Unfiltered, &Race) =
            &mut |event, race| self.note(event.seen_by(None), race);
        match step {
            Step::Play(card) => game.suppose_turn(ship, card, &mut witness),
            _ => game.advance(step, &mut witness),
        }
        game.suppose_verdict([0, 0], Ordering::Equal, &mut witness);
    }

    fn note(&mut self, event: Event, race: &Race) {
        let phase = race.turn.phase;
        if let Event::Sailed { from, to, heading, .. } = event {
            self.stops.push(Stop {
                space: to,
                leg: Some((phase, from, heading)),
                happenings: Vec::new(),
                holds: None,
            });
        }
        let happening = match event {
            Event::Sailed { heading: Heading::FallBack, .. } => Happening::FallBack,
            Event::Attacked { .. } => Happening::Battle(race.targets()),
            Event::Paid { price, .. } => Happening::Pay(price),
            Event::Short { price, lost, .. } => {
                Happening::Short { good: price.good(), missing: price.count() - lost }
            }
            Event::Found { .. } => Happening::Treasure,
            Event::Finished { .. } => Happening::Finish,
            Event::Dumped { .. } => Happening::Overboard,
            Event::Loaded { cargo, .. } => Happening::Load(cargo),
            Event::NotLoaded { cargo, .. } => Happening::NoRoom(cargo),
            _ => return,
        };
        if let Some(stop) = self.stops.last_mut() {
            stop.happenings.push((phase, happening));
        }
    }
}
