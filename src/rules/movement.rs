//! Moving: where a ship may stop, and what it meets there.

use super::{
    Awaiting, Cargo, Event, Game, Heading, Lane, Race, Route, Seats, Space, Spaces, Split, Treasure, Witness,
};

impl Race {
    /// Where the awaited move or fall-back may stop.
    #[inline(always)]
    pub fn landings(&self) -> Spaces {
        let Awaiting::Sail { heading } = self.awaiting else { return Spaces::NONE };
        let ship = self.mover();
        let die = self.die(self.turn.phase);
        let island = self.island();
        if heading == Some(Heading::FallBack) {
            return self.track().fall_backs(ship.place.space, ship.holds);
        }
        let unless =
            |other, stops| std::hint::select_unpredictable(heading == Some(other), Spaces::NONE, stops);
        let ahead = island.stops_ahead(ship.place, die);
        let behind = island.behind(ship.place.space, die);
        unless(Heading::Backward, ahead).union(unless(Heading::Forward, behind))
    }

    /// The way that the awaited move goes if it stops on `space`.
    pub fn heading_to(&self, space: Space) -> Heading {
        if let Awaiting::Sail { heading: Some(heading) } = self.awaiting {
            return heading;
        }
        let ahead = self.island().stops_ahead(self.mover().place, self.die(self.turn.phase));
        if ahead.contains(space) { Heading::Forward } else { Heading::Backward }
    }

    /// The route of the awaited move if it stops on `space`.
    pub fn route_to(&self, space: Space) -> Route {
        let ship = self.mover();
        let island = self.island();
        match self.heading_to(space) {
            Heading::FallBack => island.drifting(ship.place.space, space, self.track().payable(ship.holds)),
            heading @ (Heading::Forward | Heading::Backward) => {
                island.sailing(ship.place.space, space, heading, self.die(self.turn.phase))
            }
        }
    }

    /// The lanes that the awaited move takes to `space`, at each fork where another landing takes the other.
    pub fn lanes_to(&self, space: Space) -> Vec<Lane> {
        let route = self.route_to(space);
        let routes = self.landings().iter().map(|other| self.route_to(other));
        let entered = routes
            .filter(|other| other.heading == route.heading)
            .fold(Spaces::NONE, |entered, other| entered.union(other.entered));
        let open = self.island().forks().filter(|lanes| lanes.iter().all(|&lane| entered.meets(lane)));
        let first_steps: Spaces =
            open.filter_map(|[outer, inner]| route.entered.among(outer.union(inner)).iter().next()).collect();
        let in_order = route.spaces().filter(|&space| first_steps.contains(space));
        in_order.filter_map(|space| self.island().lane(space)).collect()
    }

    /// The ships that the mover may attack.
    pub fn targets(&self) -> Seats {
        self.rivals_on(self.mover().place.space, self.turn.ship)
    }

    /// The Ghost Ship must turn back from the lead and the finish, and go on from last place.
    pub(super) fn ghost_heading(&self) -> Option<Heading> {
        let ghost = self.to_go(self.turn.ship);
        let mut players = self.players().iter().map(|seat| self.to_go(seat));
        if self.mover().place.is_finish() || players.clone().all(|to_go| ghost < to_go) {
            Some(Heading::Backward)
        } else {
            players.all(|to_go| ghost > to_go).then_some(Heading::Forward)
        }
    }
}

impl Game {
    #[inline(always)]
    pub(super) fn sail(&mut self, to: Space, witness: &mut impl Witness) {
        let race = &mut self.race;
        let ship = race.turn.ship;
        let route = witness.is_watching().then(|| race.route_to(to));
        race[ship].place = race[ship].place.after(to, race.heading_to(to));
        if let Some(route) = route {
            witness.see(Event::Sailed { ship, route }, race);
        }
        if race[ship].place.is_finish() && !race.is_ghost(ship) {
            witness.see(Event::Finished { ship, track: *race.track() }, race);
        }
        if race.targets().is_empty() { self.moor(witness) } else { race.awaiting = Awaiting::Attack }
    }

    /// After any battle: the price, or the lair's treasure. The Ghost Ship never pays.
    #[inline]
    pub(super) fn moor(&mut self, witness: &mut impl Witness) {
        let race = &mut self.race;
        let ship = race.turn.ship;
        let space = race.mover().place.space;
        match race.track().price(space).filter(|_| !race.is_ghost(ship)) {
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
