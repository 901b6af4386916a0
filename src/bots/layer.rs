//! One layer of the network: a row of weights for each input, of which few are non-zero at a time.
//!
//! The loops work lane by lane and add in a fixed order, so every instruction set gets the same sums.

use crate::rules::bits::ones;

/// A layer's inputs.
pub(super) trait Sparse {
    /// Calls `visit` with the row and the value of each input that is not zero.
    fn each(&self, visit: impl FnMut(usize, f32));
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const WIDTH: usize>(pub [f32; WIDTH]);

#[derive(Clone)]
pub(super) struct Layer<const WIDTH: usize>(pub Vec<Row<WIDTH>>);

/// As many sums as fit the vector registers.
const BLOCK: usize = if cfg!(target_arch = "wasm32") { 32 } else { 64 };

impl<const WIDTH: usize> Layer<WIDTH> {
    pub fn zeroed(inputs: usize) -> Self {
        Self(vec![Row([0.0; WIDTH]); inputs])
    }

    /// The weighted sums, with those below zero cut off.
    pub fn activate(&self, inputs: &impl Sparse) -> [f32; WIDTH] {
        activate(&self.0, inputs)
    }
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2")))]
fn activate<const WIDTH: usize, S: Sparse>(rows: &[Row<WIDTH>], inputs: &S) -> [f32; WIDTH] {
    let mut outputs = [0.0; WIDTH];
    for (block, outputs) in outputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut sums = [0.0f32; BLOCK];
        inputs.each(
            // Otherwise wasm calls it for each row, and keeps the sums in memory.
            #[inline(always)]
            |row, value| {
                for (sum, weight) in sums.iter_mut().zip(&rows[row].0.as_chunks::<BLOCK>().0[block]) {
                    *sum += weight * value;
                }
            },
        );
        for (output, sum) in outputs.iter_mut().zip(sums) {
            *output = if sum > 0.0 { sum } else { 0.0 };
        }
    }
    outputs
}

#[inline]
pub(super) fn dot<const WIDTH: usize>(one: &[f32; WIDTH], other: &[f32; WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// The outputs of earlier layers, as inputs. The row after theirs is the bias.
pub(super) struct Units<const GROUPS: usize>(pub [[f32; 64]; GROUPS]);

impl<const GROUPS: usize> Sparse for Units<GROUPS> {
    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(usize, f32)) {
        for (group, units) in self.0.iter().enumerate() {
            // A branch for each unit would often be mispredicted. This gathers eight flags at a time.
            let flags = units.map(|unit| u8::from(unit > 0.0));
            let gather = |on: u64, eight: &[u8; 8]| {
                on << 8 | u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            };
            for unit in ones(flags.as_chunks().0.iter().rev().fold(0, gather)).map(usize::from) {
                visit(64 * group + unit, units[unit & 63]);
            }
        }
        visit(64 * GROUPS, 1.0);
    }
}

/// A few amounts and many yes-or-no facts, written one group after another.
// Once the writing is inlined, every position in it is a constant.
pub(super) struct Facts<const AMOUNTS: usize, const WORDS: usize> {
    amounts: [f32; AMOUNTS],
    bits: [u64; WORDS],
    amounts_used: usize,
    bits_used: usize,
}

impl<const AMOUNTS: usize, const WORDS: usize> Facts<AMOUNTS, WORDS> {
    /// Starts with the bias, a fact that always holds.
    #[inline(always)]
    pub fn new() -> Self {
        let mut facts = Self { amounts: [0.0; AMOUNTS], bits: [0; WORDS], amounts_used: 0, bits_used: 0 };
        facts.flag(true);
        facts
    }

    pub fn rows(&self) -> usize {
        self.amounts_used + self.bits_used
    }

    #[inline(always)]
    pub fn amount(&mut self, value: f32) {
        self.amounts[self.amounts_used] = value;
        self.amounts_used += 1;
    }

    #[inline(always)]
    pub fn flag(&mut self, holds: bool) {
        self.flags(1, holds.into());
    }

    /// One fact for each number from `low` to `high`. A `number` beyond them counts as the nearest.
    #[inline(always)]
    pub fn one_of(&mut self, low: i32, high: i32, number: impl Into<i32>) {
        self.flags((high - low + 1) as usize, 1 << (number.into().clamp(low, high) - low));
    }

    /// `count` facts, from the bits of `mask`.
    #[inline(always)]
    pub fn flags(&mut self, count: usize, mask: u64) {
        let (word, shift) = (self.bits_used / 64, self.bits_used % 64);
        self.bits[word] |= mask << shift;
        if shift + count > 64 {
            self.bits[word + 1] |= mask >> (64 - shift);
        }
        self.bits_used += count;
    }
}

impl<const AMOUNTS: usize, const WORDS: usize> Sparse for Facts<AMOUNTS, WORDS> {
    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(usize, f32)) {
        for (row, &value) in self.amounts.iter().enumerate() {
            visit(row, value);
        }
        for (word, &bits) in self.bits.iter().enumerate() {
            for bit in ones(bits) {
                visit(AMOUNTS + 64 * word + usize::from(bit), 1.0);
            }
        }
    }
}
