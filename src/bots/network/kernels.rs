//! The loops that the network spends its time in, as the compiler vectorises them for speed.

use super::layer::mask;

/// As many sums as fit the vector registers.
pub(super) const BLOCK: usize = 64;

#[inline(always)]
pub(super) fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], factor: f32) {
    for (sum, unit) in sums.iter_mut().zip(row) {
        *sum += unit * factor;
    }
}

#[inline(always)]
pub(super) fn activate<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    for (sum, other) in sums.iter_mut().zip(row) {
        *sum = if *sum + other > 0.0 { *sum + other } else { 0.0 };
    }
}

/// A bit for each unit that is not zero.
#[inline(always)]
pub(super) fn non_zero(units: &[f32; 32]) -> u64 {
    mask(units, |unit| unit != 0.0)
}
