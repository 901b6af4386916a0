//! Backpropagation.

use arrayvec::ArrayVec;

use crate::bots::Network;
use crate::bots::features::Outlook;
use crate::bots::layer::{Input, Row, dot};
use crate::bots::network::{MIX, OWN, RIVAL, mix_inputs, pool};
use crate::rules::Seat;

impl Network {
    /// Adds the slope of the cross-entropy against `target` to `gradient`, and returns the forecast.
    pub(super) fn learn(&self, outlook: &Outlook, target: f32, gradient: &mut Self) -> f32 {
        let own_inputs = outlook.own_inputs();
        let mut rivals = ArrayVec::<_, { Seat::MOST }>::new();
        let mut pooled = [0.0; RIVAL];
        for rival in outlook.rivals() {
            let inputs = outlook.rival_inputs(rival);
            let units = self.rival.fire(inputs.active());
            pool(&mut pooled, &units);
            rivals.push((inputs, units));
        }
        let mix = mix_inputs(&self.own.fire(own_inputs.active()), &pooled);
        let mixed = self.mix.fire(mix.active());
        let forecast = self.output(&mixed);

        let error = forecast - target;
        spread(&mut gradient.out.0, &[Input { row: 0, value: error }], &mixed);
        let mixed_slopes: [f32; MIX] = through(&mixed, |unit| error * self.out.0[0].0[unit]);
        spread(&mut gradient.mix.0, mix.active(), &mixed_slopes);

        // A unit that is off has no slope. Row 0 is the bias.
        let mut slopes = [0.0; 1 + OWN + RIVAL];
        for row in mix.active().iter().map(|input| usize::from(input.row)) {
            slopes[row] = dot(&self.mix.0[row].0, &mixed_slopes);
        }
        spread(&mut gradient.own.0, own_inputs.active(), &std::array::from_fn(|unit| slopes[1 + unit]));
        for (inputs, units) in &rivals {
            spread(&mut gradient.rival.0, inputs.active(), &through(units, |unit| slopes[1 + OWN + unit]));
        }
        forecast
    }
}

/// The slopes of the units that are on.
fn through<const WIDTH: usize>(units: &[f32; WIDTH], slope: impl Fn(usize) -> f32) -> [f32; WIDTH] {
    std::array::from_fn(|unit| slope(unit) * f32::from(u8::from(units[unit] > 0.0)))
}

#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2")))]
fn spread<const WIDTH: usize>(rows: &mut [Row<WIDTH>], inputs: &[Input], slopes: &[f32; WIDTH]) {
    for input in inputs {
        for (weight, slope) in rows[usize::from(input.row)].0.iter_mut().zip(slopes) {
            *weight += slope * input.value;
        }
    }
}
