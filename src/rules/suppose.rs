//! What-ifs for previews and bots. They jump over part of a game, so none can be in a record.

use std::cmp::Ordering;

use super::{Awaiting, Card, Cards, Game, Good, Seat, Secrets, Ship, Split, Witness};

impl Game {
    /// Has `seat` carry out `card` now, as if those before it had not had their turns yet.
    pub(crate) fn suppose_turn(&mut self, seat: Seat, card: Card, witness: &mut impl Witness) {
        self.suppose_chosen(seat, card);
        self.race.battle = None;
        self.race.awaiting = Awaiting::Reveal { ship: seat };
        self.reveal(witness);
    }

    /// Makes `card` the one that `seat` has chosen, putting back any other.
    pub(crate) fn suppose_chosen(&mut self, seat: Seat, card: Card) {
        let secrets = self.secrets_mut(seat);
        secrets.hand = (secrets.hand | Cards::from(secrets.chosen)) - card;
        secrets.chosen = Some(card);
    }

    /// Ends the rolling of a battle with this verdict for the attacker. A side that has not fired
    /// yet spends its part of `powder`, the attacker's first.
    pub(crate) fn suppose_verdict(&mut self, powder: [u8; 2], verdict: Ordering, witness: &mut impl Witness) {
        let Some(battle) = self.race.battle else { return };
        for (side, amount) in [battle.attacker, battle.defender].into_iter().zip(powder) {
            if side.powder.is_none() {
                let holds = &mut self.race[side.ship].holds;
                *holds = holds.minus(Split::proposal(*holds, Good::Powder, amount));
            }
        }
        self.decide(&battle, verdict, witness);
    }
}

/// Each of these makes one thing about a ship as it is in another game, and leaves all else.
impl Game {
    /// What finds no empty hold is left out.
    pub(crate) fn suppose_goods_as_in(&mut self, other: &Self, ship: Seat, good: Good) {
        let holds = &mut self.race[ship].holds;
        holds.lose_all(good);
        for (_, cargo) in other.race[ship].holds.of(good) {
            if let Some(hold) = holds.first_empty() {
                holds.put(hold, cargo);
            }
        }
    }

    pub(crate) fn suppose_place_as_in(&mut self, other: &Self, ship: Seat) {
        self.race[ship].place = other.race[ship].place;
    }

    pub(crate) fn suppose_cards_as_in(&mut self, other: &Self, ship: Seat) {
        let Ship { cards_held, counted, discards, last_card, .. } = other.race[ship];
        self.race[ship] = Ship { cards_held, counted, discards, last_card, ..self.race[ship] };
        self.secrets_mut(ship).hand = other.secrets(ship).hand;
    }

    /// A treasure comes from a lair or another ship, so this is about them all.
    pub(crate) fn suppose_treasures_as_in(&mut self, other: &Self) {
        for seat in self.race.ships().iter() {
            let Ship { mut holds, .. } = self.race[seat];
            let Ship { powers, face_down, known_cursed, .. } = other.race[seat];
            if other.race[seat].holds.has_sixth() {
                holds.open_sixth();
            } else {
                holds.shut_sixth();
            }
            self.race[seat] = Ship { holds, powers, face_down, known_cursed, ..self.race[seat] };
            let Secrets { stash, memory, .. } = *other.secrets(seat);
            *self.secrets_mut(seat) = Secrets { stash, memory, ..*self.secrets(seat) };
        }
        self.race.lairs = other.race.lairs;
        self.race.ghost_powers = other.race.ghost_powers;
        self.unfound = other.unfound;
    }
}
