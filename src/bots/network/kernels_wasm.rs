//! `kernels.rs` in WebAssembly's vectors. The worker is built for size, so the compiler neither vectorises nor
//! unrolls its loops.

use std::arch::wasm32::{f32x4_add, f32x4_mul, f32x4_ne, f32x4_pmax, f32x4_splat, i32x4_bitmask, v128};

use bytemuck::must_cast;

/// As many sums as fit the vector registers.
pub(super) const BLOCK: usize = 32;

/// Runs `$body` for each of a block's vectors, with no loop.
macro_rules! unrolled {
    (|$index:ident| $body:expr) => {
        unrolled!($index, $body, 0 1 2 3 4 5 6 7)
    };
    ($index:ident, $body:expr, $($number:literal)*) => {
        $({
            let $index = $number;
            $body;
        })*
    };
}

#[inline(always)]
fn vector(block: &[f32; BLOCK], index: usize) -> v128 {
    must_cast(block.as_chunks::<4>().0[index])
}

#[inline(always)]
fn update<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], new: impl Fn(v128, v128) -> v128) {
    for block in 0..WIDTH / BLOCK {
        let sums = &mut sums.as_chunks_mut().0[block];
        let row = &row.as_chunks().0[block];
        unrolled!(|at| sums.as_chunks_mut::<4>().0[at] = must_cast(new(vector(sums, at), vector(row, at))));
    }
}

#[inline(always)]
pub(super) fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], factor: f32) {
    update(
        sums,
        row,
        #[inline(always)]
        |sum, unit| f32x4_add(sum, f32x4_mul(unit, f32x4_splat(factor))),
    );
}

#[target_feature(enable = "simd128")]
pub(super) fn activate<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    update(sums, row, |sum, other| f32x4_pmax(f32x4_splat(0.0), f32x4_add(sum, other)));
}

/// A bit for each unit that is not zero.
#[inline(always)]
pub(super) fn non_zero(units: &[f32; BLOCK]) -> u64 {
    let mut bits = 0;
    unrolled!(
        |at| bits |= u64::from(i32x4_bitmask(f32x4_ne(vector(units, at), f32x4_splat(0.0)))) << (4 * at)
    );
    bits
}
