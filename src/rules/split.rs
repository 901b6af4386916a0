//! How a price or a shot of gunpowder is shared out over the holds.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Good, Hold, Holds};

/// The tokens taken from each of the six holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split(pub [u8; 6]);

impl Split {
    pub const NONE: Self = Self([0; 6]);

    pub fn from(self, hold: Hold) -> u8 {
        self.0[hold.index()]
    }

    pub fn total(self) -> u32 {
        self.0.iter().map(|&tokens| u32::from(tokens)).sum()
    }

    /// Whether every token that it names is in `holds`, and is of `good`.
    pub fn fits(self, holds: Holds, good: Good) -> bool {
        let mut rest = self;
        for (hold, cargo) in holds.of(good) {
            rest.0[hold.index()] = self.from(hold).saturating_sub(cargo.count());
        }
        rest == Self::NONE
    }

    /// The split that frees the most holds: the smallest go first, and of equal ones the 6th Hold,
    /// which can be stolen.
    pub fn proposal(holds: Holds, good: Good, amount: u8) -> Self {
        Self::draining(holds, good, amount, |count| count)
    }

    /// The few splits worth weighing, the proposal first. No two leave the same stowage.
    pub fn sensible(holds: Holds, good: Good, amount: u8) -> ArrayVec<Self, 3> {
        let mut splits = ArrayVec::new();
        splits.push(Self::proposal(holds, good, amount));
        if holds.of(good).nth(1).is_none() {
            return splits;
        }
        let largest_first = Self::draining(holds, good, amount, |count| 7 - count);
        let exact_first = Self::draining(holds, good, amount, |count| count * u8::from(count != amount));
        for split in [largest_first, exact_first] {
            if !splits.iter().any(|&known| holds.minus(known).same_stowage(holds.minus(split))) {
                splits.push(split);
            }
        }
        splits
    }

    /// Every way to take `amount`.
    pub fn all(holds: Holds, good: Good, amount: u8) -> Vec<Self> {
        let Some((hold, cargo)) = holds.of(good).next() else {
            return if amount == 0 { vec![Self::NONE] } else { Vec::new() };
        };
        let mut splits = Vec::new();
        for tokens in 0..=cargo.count().min(amount) {
            for mut split in Self::all(holds.without(hold), good, amount - tokens) {
                split.0[hold.index()] = tokens;
                splits.push(split);
            }
        }
        splits
    }

    /// This split with one token less out of `from` and one more out of `to`, if they allow it.
    pub fn shifted(mut self, from: Hold, to: Hold, holds: Holds) -> Option<Self> {
        self.0[from.index()] = self.from(from).checked_sub(1)?;
        self.0[to.index()] += 1;
        (from != to && self.from(to) <= holds.get(to)?.count()).then_some(self)
    }

    pub(super) fn packed(self) -> u64 {
        let [a, b, c, d, e, f] = self.0;
        u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }

    /// Empties one hold after another, in the order of the `rank` of their counts.
    fn draining(mut holds: Holds, good: Good, mut amount: u8, rank: impl Fn(u8) -> u8) -> Self {
        let mut split = Self::NONE;
        while amount > 0 {
            let next = holds.of(good).min_by_key(|&(hold, cargo)| 2 * rank(cargo.count()) + u8::from(hold != Hold::SIXTH));
            let Some((hold, cargo)) = next else { break };
            split.0[hold.index()] = cargo.count().min(amount);
            amount -= split.from(hold);
            holds = holds.without(hold);
        }
        split
    }
}
