//! How a price or a shot of gunpowder is shared out over the holds.

use serde::{Deserialize, Serialize};

use super::{Good, Hold, Holds};

/// The tokens taken from each of the six holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split([u8; Hold::ALL.len()]);

impl Split {
    pub const NONE: Self = Self([0; _]);

    pub fn new(tokens: [u8; 6]) -> Self {
        Self(tokens)
    }

    pub fn from(self, hold: Hold) -> u8 {
        self.0[hold.index()]
    }

    pub fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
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
        Self::draining(holds, good, amount, false)
    }

    /// The one other split worth weighing: the fullest holds go first, so that a thief finds less.
    /// `None` if it comes to the same as the proposal.
    pub fn alternative(holds: Holds, good: Good, amount: u8) -> Option<Self> {
        holds.of(good).nth(1)?;
        let split = Self::draining(holds, good, amount, true);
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
        allowed.then(|| Self::unpacked(self.plus(to, 1).packed() - Self::NONE.plus(from, 1).packed()))
    }

    /// A byte a hold, like [`Holds`].
    pub(super) fn packed(self) -> u64 {
        let [a, b, c, d, e, f] = self.0;
        u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }

    fn unpacked(bytes: u64) -> Self {
        let [tokens @ .., _, _] = bytes.to_le_bytes();
        Self(tokens)
    }

    fn plus(self, hold: Hold, tokens: u8) -> Self {
        Self::unpacked(self.packed() + (u64::from(tokens) << (8 * hold.index())))
    }

    /// Empties one hold after another, from the smallest up or from the fullest down.
    #[inline]
    pub(super) fn draining(holds: Holds, good: Good, mut amount: u8, fullest_first: bool) -> Self {
        let mut counts = holds.counts(good);
        let mut split = 0;
        while amount > 0 && counts != 0 {
            // The least key goes first: an empty hold never, then by count, then the 6th Hold, then by number.
            let key = |hold: u8| {
                let count = (counts >> (8 * hold)) as u8;
                let rank = if fullest_first { 7 - count } else { count.wrapping_sub(1) & 7 };
                rank << 4 | u8::from(hold != 5) << 3 | hold
            };
            let shift = 8 * ([0, 1, 2, 3, 4, 5].map(key).into_iter().fold(u8::MAX, u8::min) & 7);
            let tokens = ((counts >> shift) as u8).min(amount);
            split |= u64::from(tokens) << shift;
            counts &= !(0xff << shift);
            amount -= tokens;
        }
        Self::unpacked(split)
    }
}
