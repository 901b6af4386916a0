//! Every set in the rules is a bit mask. These go through one, and draw from one.

use rand::{Rng, RngExt};

/// The positions of the ones in `bits`, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// For each six bits: how many are ones, and their positions, four bits apiece.
static SIXES: [(u8, u32); 64] = {
    let mut table = [(0, 0); 64];
    let mut bits = 1;
    while bits < 64usize {
        let (count, higher) = table[bits & (bits - 1)];
        table[bits] = (count + 1, higher << 4 | bits.trailing_zeros());
        bits += 1;
    }
    table
};

/// How many of twelve `bits` are ones. Plain x86-64 has no instruction for it.
#[inline]
pub(super) fn count(bits: u16) -> usize {
    usize::from(SIXES[usize::from(bits & 63)].0 + SIXES[usize::from(bits >> 6 & 63)].0)
}

/// The position of a random one among twelve `bits`, found without a loop: half of all steps are such draws.
#[inline(always)]
pub(super) fn random_one(bits: u16, rng: &mut impl Rng) -> Option<u8> {
    let ((lows, low), (highs, high)) = (SIXES[usize::from(bits & 63)], SIXES[usize::from(bits >> 6 & 63)]);
    let positions = u64::from(low) | u64::from(high + 0x66_6666) << (4 * lows);
    (bits != 0).then(|| (positions >> (4 * rng.random_range(0..lows + highs))) as u8 & 15)
}
