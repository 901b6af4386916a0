//! Whether a race, a view or an event that has come as bytes fits together, so that it can be shown and
//! previewed. Each number in it has been checked by itself, in [`checked`](super::checked).

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Awaiting, Battle, Cards, Event, Race, Seat, Ship, Space, Treasures, View};

/// A true view has a deal within a few tries.
const TRIES_TO_DEAL: usize = 1_000;
/// Every hold full of gunpowder.
const MOST_POWDER: u8 = 36;

impl Race {
    /// For a race at rest.
    pub fn is_sound(&self) -> bool {
        self.can_be_drawn() && self.can_await()
    }

    /// For a race in the middle of a step, which still says what it awaited before.
    pub fn can_be_drawn(&self) -> bool {
        let (ships, players) = (self.ships(), self.players());
        let is_afloat = |ship: &Ship| {
            self.has_space(ship.place.space)
                && (-1_000..=1).contains(&ship.place.lap)
                && ship.cards_held <= 4
                && usize::from(ship.face_down) <= Treasures::ALL.len()
                && ship.known_cursed <= ship.face_down
                && ship.powers == ship.powers.powers()
        };
        let seats = (0..Seat::MOST).filter_map(Seat::new);
        let mut empty_seats = seats.filter(|&seat| !ships.contains(seat));
        ships.iter().all(|ship| is_afloat(&self[ship]))
            && empty_seats.all(|seat| self[seat].place.space == Space::HARBOUR)
            && players.contains(self.captain)
            && self.done.with(self.turn.ship).minus(ships).is_empty()
            && self.lairs.minus(self.track().lairs()).is_empty()
            && self.battle.is_none_or(|battle| self.can_have(battle))
            && self.acting_ship().is_none_or(|ship| ships.contains(ship))
    }

    fn has_space(&self, space: Space) -> bool {
        space.index() <= self.track().sites().count()
    }

    fn can_have(&self, Battle { attacker, defender, .. }: Battle) -> bool {
        attacker.ship != defender.ship
            && [attacker, defender].iter().all(|side| {
                self.ships().contains(side.ship) && side.bonus <= 2 && side.powder.unwrap_or(0) <= MOST_POWDER
            })
    }

    fn can_await(&self) -> bool {
        let fights =
            |ship| self.battle.is_some_and(|it| ship == it.attacker.ship || ship == it.defender.ship);
        let have_cards = self.done.is_empty() && self.players().iter().all(|seat| self[seat].cards_held > 0);
        match self.awaiting {
            Awaiting::Morning => have_cards,
            Awaiting::Play { seat } => have_cards && self.players().contains(seat),
            Awaiting::Draw { seat } => self.players().contains(seat),
            Awaiting::Reveal { ship } | Awaiting::Dump { ship, .. } => self.ships().contains(ship),
            Awaiting::Powder { ship } | Awaiting::Die { ship } => fights(ship),
            Awaiting::Sabre { holder: one, roller: other }
            | Awaiting::Loot { winner: one, loser: other }
            | Awaiting::Grab { winner: one, loser: other } => fights(one) && fights(other),
            Awaiting::Pay { price } => self.mover().holds.total(price.good()) >= price.count(),
            Awaiting::Captain
            | Awaiting::Roll
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Find
            | Awaiting::GameOver => true,
        }
    }
}

impl View {
    /// Also whether the hidden cards can be dealt at all, which [`Self::imagine`] relies on.
    pub fn is_sound(&self) -> bool {
        let (race, own) = (self.race(), self.own());
        let has_enough_cards = |seat: Seat| {
            ((Cards::ALL - race[seat].discards) | race[seat].counted).len() >= race[seat].cards_held.into()
        };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        race.is_sound()
            && race.players().contains(self.seat())
            && (own.hand | own.chosen).len() == usize::from(race[self.seat()].cards_held)
            && own.stash.len() == usize::from(race[self.seat()].face_down)
            && race.players().iter().all(has_enough_cards)
            && (0..TRIES_TO_DEAL).any(|_| self.deal_treasures(&mut rng).is_some())
    }
}

impl Event {
    /// Whether its ships and spaces are in `race`.
    pub fn fits(self, race: &Race) -> bool {
        let (one, other) = self.parties();
        let route = if let Self::Sailed { route, .. } = self { Some(route) } else { None };
        let mut spaces =
            route.into_iter().flat_map(|route| route.entered.with(route.from).with(route.to).iter());
        one.into_iter().chain(other).all(|ship| race.ships().contains(ship))
            && spaces.all(|space| race.has_space(space))
    }
}
