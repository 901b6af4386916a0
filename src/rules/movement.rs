//! Moving: where a ship may stop, and what it meets there.

use super::{
    Awaiting, Cargo, Event, Game, Heading, Lane, Race, Seats, Space, Spaces, Split, Treasure, Witness,
};

impl Race {
    /// Where the awaited move or fall-back may stop.
    pub fn landings(&self) -> Spaces {
        let Awaiting::Sail { heading } = self.awaiting else { return Spaces::NONE };
        let (ship, die) = (self.mover(), self.die(self.turn.phase));
        match heading {
            Some(Heading::Forward) => ship.place.ahead(die),
            Some(Heading::Backward) => ship.place.space.behind(die),
            Some(Heading::FallBack) => ship.place.space.fall_backs(ship.holds),
            None => ship.place.ahead(die).union(ship.place.space.behind(die)),
        }
    }

    /// The way that the awaited move goes if it stops on `space`.
    pub fn heading_to(&self, space: Space) -> Heading {
        match self.awaiting {
            Awaiting::Sail { heading: Some(heading) } => heading,
            _ if self.mover().place.ahead(self.die(self.turn.phase)).contains(space) => Heading::Forward,
            _ => Heading::Backward,
        }
    }

    /// The lane by which the awaited move gets to `space`, if the other lane is a choice too.
    pub fn lane_to(&self, space: Space) -> Option<Lane> {
        let heading = self.heading_to(space);
        self.landings().iter().filter(|&other| self.heading_to(other) == heading).nth(1)?;
        self.mover().place.space.route(space, heading).iter().rev().find_map(|space| space.lane())
    }

    /// The ships that the mover may attack.
    pub fn targets(&self) -> Seats {
        self.rivals_on(self.mover().place.space, self.turn.ship)
    }

    /// The Ghost Ship must turn back from the lead and the finish, and go on from last place.
    pub(super) fn ghost_heading(&self) -> Option<Heading> {
        let ghost = self.mover().place;
        let mut players = self.players().iter().map(|seat| self[seat].place.to_go());
        if ghost.is_finish() || players.clone().all(|to_go| ghost.to_go() < to_go) {
            Some(Heading::Backward)
        } else {
            players.all(|to_go| ghost.to_go() > to_go).then_some(Heading::Forward)
        }
    }
}

impl Game {
    pub(super) fn sail(&mut self, to: Space, witness: &mut impl Witness) {
        let race = &mut self.race;
        let (ship, from, heading) = (race.turn.ship, race.mover().place, race.heading_to(to));
        race[ship].place = from.after(to, heading);
        witness.see(Event::Sailed { ship, from: from.space, to, heading }, race);
        if race[ship].place.is_finish() && !race.is_ghost(ship) {
            witness.see(Event::Finished { ship }, race);
        }
        if race.targets().is_empty() { self.moor(witness) } else { race.awaiting = Awaiting::Attack }
    }

    /// After any battle: the price, or the lair's treasure. The Ghost Ship never pays.
    pub(super) fn moor(&mut self, witness: &mut impl Witness) {
        let race = &mut self.race;
        let (ship, space) = (race.turn.ship, race.mover().place.space);
        match space.price().filter(|_| !race.is_ghost(ship)) {
            Some(price) if race[ship].holds.can_pay(price) => race.awaiting = Awaiting::Pay { price },
            Some(price) => {
                let lost = race[ship].holds.total(price.good());
                race[ship].holds.lose_all(price.good());
                race.awaiting = Awaiting::Sail { heading: Some(Heading::FallBack) };
                witness.see(Event::Short { ship, price, lost }, race);
            }
            None if race.lairs.contains(space) => race.awaiting = Awaiting::Find,
            None => self.end_action(witness),
        }
    }

    pub(super) fn pay(&mut self, price: Cargo, split: Split, witness: &mut impl Witness) {
        let ship = self.race.turn.ship;
        self.race[ship].holds = self.race[ship].holds.minus(split);
        witness.see(Event::Paid { ship, price }, &self.race);
        self.end_action(witness);
    }

    pub(super) fn find(&mut self, treasure: Treasure, witness: &mut impl Witness) {
        let ship = self.race.turn.ship;
        self.race.lairs = self.race.lairs.without(self.race[ship].place.space);
        self.unfound = self.unfound.without(treasure);
        self.gain(ship, treasure);
        // Nobody looks at what the Ghost Ship finds.
        let treasure = (!self.race.is_ghost(ship)).then_some(treasure);
        witness.see(Event::Found { ship, treasure }, &self.race);
        self.end_action(witness);
    }
}
