//! What a seat remembers of the face-down treasures that have left it.
//!
//! It is written only from what that seat saw. When a card passes unseen between two rivals, a
//! remembered one may be with either from then on.

use serde::{Deserialize, Serialize};

use super::treasure::CARDS;
use super::{Seat, Seats, Treasure};

/// A face-down card changing hands.
#[derive(Clone, Copy)]
pub(super) struct Transfer {
    pub from: Seat,
    pub to: Seat,
    pub card: Treasure,
    /// Given as a curse, not taken at random.
    pub given: bool,
    /// It was the last face-down card of `from`.
    pub emptied: bool,
}

/// The cards before this one are powers, which players never hold face down.
const FIRST: usize = 4;

/// For each of the riches and curses, the rivals who may have it; nobody if it is not remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory([Seats; CARDS.len() - FIRST]);

impl Memory {
    pub fn cards(&self) -> impl Iterator<Item = (Treasure, Seats)> + Clone {
        CARDS[FIRST..].iter().copied().zip(self.0).filter(|(_, holders)| !holders.is_empty())
    }

    pub fn note(&mut self, me: Seat, Transfer { from, to, card, given, emptied }: Transfer) {
        // A power taken from the Ghost Ship is turned up, so everyone sees that no other card moved.
        if card.is_power() {
        } else if me == from {
            if let Some(free) = self.copies(card).iter_mut().find(|holders| holders.is_empty()) {
                *free = Seats::NONE.with(to);
            }
        } else if me == to {
            self.forget(card, from);
        } else {
            for (kind, holders) in CARDS[FIRST..].iter().zip(&mut self.0) {
                if holders.contains(from) && (kind.is_cursed() || !given) {
                    *holders = holders.with(to);
                }
            }
        }
        if emptied {
            self.0 = self.0.map(|holders| holders.without(from));
        }
    }

    /// `card` has come from `from`, so it may be one that was remembered there.
    fn forget(&mut self, card: Treasure, from: Seat) {
        match self.copies(card) {
            [one, other] if one.contains(from) && other.contains(from) => {
                *one = one.union(*other);
                *other = Seats::NONE;
            }
            [one, other] if one.contains(from) => *one = std::mem::take(other),
            [.., last] if last.contains(from) => *last = Seats::NONE,
            _ => {}
        }
    }

    fn copies(&mut self, card: Treasure) -> &mut [Seats] {
        let bits = card.copies() >> FIRST;
        &mut self.0[bits.trailing_zeros() as usize..=bits.ilog2() as usize]
    }
}
