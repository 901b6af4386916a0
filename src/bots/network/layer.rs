//! One layer of the network: a row of weights for each input, of which few are non-zero at a time.
//!
//! The loops work lane by lane and add in a fixed order, so every instruction set gets the same sums.

use super::Rows;
use super::kernels::{self, BLOCK};
use crate::rules::bits::ones;

/// Builds a function for each width of vectors that its platform may have.
macro_rules! vectorised {
    ($function:item) => {
        #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
        #[cfg_attr(
            target_arch = "x86_64",
            multiversion::multiversion(targets(
                "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+lzcnt+popcnt",
                "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
            ))
        )]
        $function
    };
}

pub(super) use vectorised;

/// Layers are as wide as a number of these.
pub(super) const GROUP: usize = 64;

/// A layer's inputs.
pub(super) trait Sparse {
    /// Calls `visit` with the row and the value of each input that is not zero.
    fn each(&self, visit: impl FnMut(usize, f32));
}

/// A number for each unit of a layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const WIDTH: usize>(pub [f32; WIDTH]);

#[derive(Clone)]
pub(super) struct Layer<const WIDTH: usize>(pub Vec<Row<WIDTH>>);

impl<const WIDTH: usize> Layer<WIDTH> {
    pub fn zeroed(inputs: usize) -> Self {
        Self(vec![Row::ZERO; inputs])
    }

    pub fn rows(&mut self) -> Rows<'_> {
        self.0.iter_mut().map(|row| row.0.as_mut_slice()).collect()
    }

    /// Writes the weighted sums to `outputs`.
    #[inline(always)]
    pub fn weigh(&self, inputs: &impl Sparse, outputs: &mut Row<WIDTH>) {
        weigh(&self.0, inputs, outputs);
    }
}

vectorised! {
    fn weigh<const WIDTH: usize, S: Sparse>(rows: &[Row<WIDTH>], inputs: &S, outputs: &mut Row<WIDTH>) {
        for (block, outputs) in outputs.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = [0.0f32; BLOCK];
            inputs.each(
                // Otherwise wasm calls it for each row, and keeps the sums in memory.
                #[inline(always)]
                |row, value| kernels::add(&mut sums, &rows[row].0.as_chunks().0[block], value),
            );
            *outputs = sums;
        }
    }
}

impl<const WIDTH: usize> Row<WIDTH> {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self, factor: f32) {
        kernels::add(&mut self.0, &other.0, factor);
    }

    /// Turns sums into units: adds `other`, and cuts off what is below zero.
    #[inline(always)]
    pub fn activate(&mut self, other: &Self) {
        kernels::activate(&mut self.0, &other.0);
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 16];
        for (one, other) in self.0.as_chunks::<16>().0.iter().zip(other.0.as_chunks::<16>().0) {
            for lane in 0..16 {
                lanes[lane] += one[lane] * other[lane];
            }
        }
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                lanes[lane] += lanes[lane + half];
            }
        }
        lanes[0]
    }
}

/// A layer's outputs are the next one's inputs. The row after theirs is the bias.
impl<const WIDTH: usize> Sparse for Row<WIDTH> {
    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(usize, f32)) {
        for (group, units) in self.0.as_chunks::<GROUP>().0.iter().enumerate() {
            let halves = units.as_chunks().0;
            let on = kernels::non_zero(&halves[0]) | kernels::non_zero(&halves[1]) << 32;
            for unit in ones(on).map(usize::from) {
                visit(GROUP * group + unit, units[unit % GROUP]);
            }
        }
        visit(WIDTH, 1.0);
    }
}

/// A bit for each item that passes. A branch for each would often be mispredicted.
#[inline(always)]
pub(super) fn mask<T: Copy>(items: &[T; 32], test: impl Fn(T) -> bool) -> u64 {
    let mut bits = 0u32;
    for (bit, &item) in items.iter().enumerate() {
        bits |= u32::from(test(item)) << bit;
    }
    bits.into()
}

/// A few amounts and many yes-or-no facts, of which at `MOST` so many hold, written one group after another.
// Once the writing is inlined, each group's first row is a constant.
#[derive(Clone, Copy)]
pub(super) struct Facts<const AMOUNTS: usize, const MOST: usize> {
    amounts: [f32; AMOUNTS],
    amounts_used: usize,
    holding: [u16; MOST],
    count: usize,
    rows: usize,
}

impl<const AMOUNTS: usize, const MOST: usize> Facts<AMOUNTS, MOST> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { amounts: [0.0; AMOUNTS], amounts_used: 0, holding: [0; MOST], count: 0, rows: AMOUNTS }
    }

    /// How many amounts it has been given, and how many rows there are in all.
    pub fn filled(&self) -> (usize, usize) {
        (self.amounts_used, self.rows)
    }

    #[inline(always)]
    pub fn amount(&mut self, value: f32) {
        self.amounts[self.amounts_used] = value;
        self.amounts_used += 1;
    }

    /// One fact for each number from `low` to `high`. A `number` beyond them counts as the nearest.
    #[inline(always)]
    pub fn one_of(&mut self, low: i32, high: i32, number: impl Into<i32>) {
        self.note((number.into().clamp(low, high) - low) as usize);
        self.rows += (high - low + 1) as usize;
    }

    /// For each group, so many facts from the bits of its mask. There are 64 at most.
    #[inline(always)]
    pub fn flags<const GROUPS: usize>(&mut self, groups: [(usize, u64); GROUPS]) {
        let mut bits = 0;
        let mut used = 0;
        for (count, mask) in groups {
            bits |= mask << used;
            used += count;
        }
        for bit in ones(bits) {
            self.note(bit.into());
        }
        self.rows += used;
    }

    #[inline(always)]
    fn note(&mut self, fact: usize) {
        self.holding[self.count] = (self.rows + fact) as u16;
        self.count += 1;
    }
}

impl<const AMOUNTS: usize, const MOST: usize> Sparse for Facts<AMOUNTS, MOST> {
    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(usize, f32)) {
        for (row, &value) in self.amounts.iter().enumerate() {
            visit(row, value);
        }
        for &row in &self.holding[..self.count] {
            visit(row.into(), 1.0);
        }
    }
}
