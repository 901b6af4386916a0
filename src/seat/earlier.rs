//! What the ships that have their turn before ours could do to it, with the cards that they may hold.

use super::way::{self, Happening};
use crate::rules::{Game, Phase, Race, Seat, Seats, Space, Spaces};

#[derive(Default)]
pub(super) struct Earlier {
    pub ships: Seats,
    /// For each, spaces where its turn can end. Each is shown by a way that leads there.
    endings: Vec<(Seat, Spaces)>,
    /// No earlier ship can stop outside these, whatever becomes of its cargo.
    pub reach: Spaces,
    /// Lairs that one of them plunders whichever card it plays.
    pub plundered: Spaces,
}

impl Earlier {
    /// For `seat`'s card, in a game whose dice are placed.
    pub fn than(seat: Seat, game: &Game) -> Self {
        let race = game.race();
        let ships: Seats = race.turn_order().take_while(|&other| other != seat).collect();
        let mut earlier = Self { ships, ..Self::default() };
        for ship in ships.iter() {
            let mut endings = Spaces::NONE;
            let mut always = race.lairs;
            for card in race[ship].may_hold().iter() {
                for way in way::of_card(game, ship, card, &Self::default()) {
                    let finds = way.stops.iter().filter(|stop| stop.has(|what| what == Happening::Treasure));
                    always = always.among(finds.map(|stop| stop.space).collect());
                    endings = endings.with(way.end.place.space);
                }
            }
            earlier.endings.push((ship, endings));
            earlier.plundered = earlier.plundered.union(always);
            earlier.reach = earlier.reach.union(reach(race, ship));
        }
        earlier
    }

    /// Those of them that can be lying on `space` when our turn comes.
    pub fn on(&self, space: Space) -> Seats {
        self.endings.iter().filter(|(_, endings)| endings.contains(space)).map(|&(ship, _)| ship).collect()
    }
}

/// Every space that `ship` could be on during its turn: each action may move it either way or not at all,
/// and a shortage may carry it back as far as a free space.
fn reach(race: &Race, ship: Seat) -> Spaces {
    let island = race.island();
    let free = race.track().free();
    let mut reach = Spaces::NONE.with(race[ship].place.space);
    for die in Phase::BOTH.map(|phase| race.die(phase)) {
        let moves = |from| island.ahead(from, die).union(island.behind(from, die)).iter();
        let landings: Spaces = reach.iter().flat_map(moves).collect();
        let drifts = landings.minus(free).iter().map(|landing| island.drift(landing, free));
        reach = drifts.fold(reach.union(landings), Spaces::union);
    }
    reach
}
