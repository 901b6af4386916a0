//! What-ifs for previews and bots. They jump over part of a game, so none can be in a record.

use std::cmp::Ordering;

use super::{Awaiting, Card, Cards, Game, Good, Seat, Split, Witness};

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
