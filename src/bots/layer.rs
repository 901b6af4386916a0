//! One layer of the network: a row of weights for each input, of which few are non-zero at a time.
//!
//! The loops work lane by lane and add in a fixed order, so every instruction set gets the same sums.

/// An input that is not zero.
#[derive(Clone, Copy, Default)]
pub(super) struct Input {
    pub row: u16,
    pub value: f32,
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
    pub fn fire(&self, inputs: &[Input]) -> [f32; WIDTH] {
        fire(&self.0, inputs)
    }
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2")))]
fn fire<const WIDTH: usize>(rows: &[Row<WIDTH>], inputs: &[Input]) -> [f32; WIDTH] {
    let mut outputs = [0.0; WIDTH];
    for (block, outputs) in outputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut sums = [0.0f32; BLOCK];
        for input in inputs {
            let weights = &rows[usize::from(input.row)].0.as_chunks::<BLOCK>().0[block];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += weight * input.value;
            }
        }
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

/// The inputs of a layer, written group after group.
pub(super) struct Inputs<const MOST: usize> {
    list: [Input; MOST],
    count: usize,
    /// The rows that the groups so far take up.
    pub rows: u16,
}

impl<const MOST: usize> Inputs<MOST> {
    /// Starts with the bias, an input that is always on.
    pub fn new() -> Self {
        let mut inputs = Self { list: [Input::default(); MOST], count: 0, rows: 0 };
        inputs.amount(1.0);
        inputs
    }

    pub fn active(&self) -> &[Input] {
        &self.list[..self.count]
    }

    pub fn amount(&mut self, value: f32) {
        // Written in any case and kept if it counts: a branch here would often be mispredicted.
        self.list[self.count] = Input { row: self.rows, value };
        self.count += usize::from(value != 0.0);
        self.rows += 1;
    }

    pub fn flag(&mut self, on: bool) {
        self.amount(u8::from(on).into());
    }

    /// One row for each number in `range`. A `number` outside it counts as the nearest end.
    pub fn one_of(&mut self, range: std::ops::RangeInclusive<i32>, number: impl Into<i32>) {
        let (low, high) = range.into_inner();
        self.some_of((high - low + 1) as u16, [(number.into().clamp(low, high) - low) as usize], 1.0);
    }

    /// A group of `rows` rows, of which those in `on` get `value`.
    pub fn some_of(&mut self, rows: u16, on: impl IntoIterator<Item = usize>, value: f32) {
        for index in on {
            self.list[self.count] = Input { row: self.rows + index as u16, value };
            self.count += 1;
        }
        self.rows += rows;
    }
}
