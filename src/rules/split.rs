//! How a price or a shot of gunpowder is shared out over the holds.

use serde::Serialize;

use super::checked::deserialize_if;
use super::{Good, Hold, Holds};

/// The tokens taken from each of the six holds.
// A byte a hold, like `Holds`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Split(u64);

deserialize_if!(Split(bytes: u64), bytes >> (8 * Hold::ALL.len()) == 0);

impl Split {
    pub const NONE: Self = Self(0);

    pub fn new([a, b, c, d, e, f]: [u8; 6]) -> Self {
        Self(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]))
    }

    pub fn from(self, hold: Hold) -> u8 {
        (self.0 >> (8 * hold.index())) as u8
    }

    pub fn total(self) -> u32 {
        Hold::ALL.into_iter().map(|hold| u32::from(self.from(hold))).sum()
    }

    /// Whether every token that it names is in `holds`, and is of `good`.
    pub fn fits(self, holds: Holds, good: Good) -> bool {
        // Each byte borrows from its top bit if the hold has too few.
        const TOPS: u64 = 0x8080_8080_8080;
        self.packed() & TOPS == 0 && ((holds.counts(good) | TOPS) - self.packed()) & TOPS == TOPS
    }

    /// The split that frees the most holds: the smallest go first, and of equal ones the 6th Hold,
    /// which can be stolen.
    pub fn proposal(holds: Holds, good: Good, amount: u8) -> Self {
        Self::draining(holds, good, amount, |count| count)
    }

    /// The one other split worth weighing: the fullest holds go first, so that a thief finds less.
    /// `None` if it comes to the same as the proposal.
    pub fn alternative(holds: Holds, good: Good, amount: u8) -> Option<Self> {
        holds.of(good).nth(1)?;
        let split = Self::draining(holds, good, amount, |count| 7 - count);
        (!holds.minus(split).same_stowage(holds.minus(Self::proposal(holds, good, amount)))).then_some(split)
    }

    /// Every way to take `amount`.
    pub fn all(holds: Holds, good: Good, amount: u8) -> Vec<Self> {
        let Some((hold, cargo)) = holds.of(good).next() else {
            return if amount == 0 { vec![Self::NONE] } else { Vec::new() };
        };
        let mut splits = Vec::new();
        for tokens in 0..=cargo.count().min(amount) {
            let rests = Self::all(holds.without(hold), good, amount - tokens);
            splits.extend(rests.into_iter().map(|rest| rest.plus(hold, tokens)));
        }
        splits
    }

    /// This split with one token less out of `from` and one more out of `to`, if they allow it.
    pub fn shifted(self, from: Hold, to: Hold, holds: Holds) -> Option<Self> {
        let allowed = from != to && self.from(from) > 0 && self.from(to) < holds.get(to)?.count();
        allowed.then(|| Self(self.plus(to, 1).0 - Self::NONE.plus(from, 1).0))
    }

    pub(super) fn packed(self) -> u64 {
        self.0
    }

    fn plus(self, hold: Hold, tokens: u8) -> Self {
        Self(self.0 + (u64::from(tokens) << (8 * hold.index())))
    }

    /// Empties one hold after another, in the order of the `rank` of their counts.
    fn draining(mut holds: Holds, good: Good, mut amount: u8, rank: impl Fn(u8) -> u8) -> Self {
        if amount >= holds.total(good) {
            return Self(holds.counts(good));
        }
        let mut split = Self::NONE;
        while amount > 0 {
            let next = holds
                .of(good)
                .min_by_key(|&(hold, cargo)| 2 * rank(cargo.count()) + u8::from(hold != Hold::SIXTH));
            let Some((hold, cargo)) = next else { break };
            let tokens = cargo.count().min(amount);
            split = split.plus(hold, tokens);
            amount -= tokens;
            holds = holds.without(hold);
        }
        split
    }
}
