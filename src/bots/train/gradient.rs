//! Backpropagation.

use arrayvec::ArrayVec;

use crate::bots::Network;
use crate::bots::features::Outlook;
use crate::bots::layer::{Row, Sparse, dot};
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
            let units = self.rival.activate(&inputs);
            pool(&mut pooled, &units);
            rivals.push((inputs, units));
        }
        let mix = mix_inputs(&self.own.activate(&own_inputs), &pooled);
        let mixed = self.mix.activate(&mix);
        let forecast = self.output(&mixed);

        let error = forecast - target;
        gradient.out.0[0].0.iter_mut().zip(mixed).for_each(|(slope, unit)| *slope += error * unit);
        let mixed_slopes: [f32; MIX] = through(&mixed, |unit| error * self.out.0[0].0[unit]);
        spread(&mut gradient.mix.0, &mix, &mixed_slopes);

        // A unit that is off has no slope.
        let slopes = back(&self.mix.0, &mix, &mixed_slopes);
        spread(&mut gradient.own.0, &own_inputs, &std::array::from_fn(|unit| slopes[unit]));
        for (inputs, units) in &rivals {
            spread(&mut gradient.rival.0, inputs, &through(units, |unit| slopes[OWN + unit]));
        }
        forecast
    }
}

/// The slopes of the units that are on.
fn through<const WIDTH: usize>(units: &[f32; WIDTH], slope: impl Fn(usize) -> f32) -> [f32; WIDTH] {
    std::array::from_fn(|unit| slope(unit) * f32::from(u8::from(units[unit] > 0.0)))
}

#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2")))]
fn spread<const WIDTH: usize, S: Sparse>(rows: &mut [Row<WIDTH>], inputs: &S, slopes: &[f32; WIDTH]) {
    let slopes = *slopes;
    inputs.each(|row, value| {
        for (weight, slope) in rows[row].0.iter_mut().zip(&slopes) {
            *weight += slope * value;
        }
    });
}

/// The slopes of the mixing layer's inputs, from those of its outputs.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
fn back<S: Sparse>(rows: &[Row<MIX>], inputs: &S, slopes: &[f32; MIX]) -> [f32; 1 + OWN + RIVAL] {
    let mut earlier = [0.0; 1 + OWN + RIVAL];
    inputs.each(|row, _| earlier[row] = dot(&rows[row].0, slopes));
    earlier
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::tests::{random_game, seat, seeded};

    const TARGET: f32 = 1.0;
    const NUDGE: f32 = 2e-3;

    /// The weights of one of the four layers.
    fn layer(network: &mut Network, index: usize) -> Vec<&mut f32> {
        fn weights<const WIDTH: usize>(rows: &mut [Row<WIDTH>]) -> Vec<&mut f32> {
            rows.iter_mut().flat_map(|row| &mut row.0).collect()
        }
        match index {
            0 => weights(&mut network.own.0),
            1 => weights(&mut network.rival.0),
            2 => weights(&mut network.mix.0),
            _ => weights(&mut network.out.0),
        }
    }

    /// Moves all of a layer's weights a little in a random direction, both ways, and compares the
    /// change in the loss with what the gradient foretells.
    #[test]
    fn the_gradient_agrees_with_finite_differences() {
        let mut rng = seeded(1);
        let mut network = Network::zeroed();
        network.rows_mut().flatten().for_each(|weight| *weight = rng.random_range(-0.1..0.1));
        for index in 0..4 {
            let (mut error, mut size) = (0.0, 0.0);
            for seed in 0..20 {
                let game = random_game(seed).branch(120).game();
                let outlook = Outlook::new(game.race(), seat(0), game.secrets(seat(0)));
                let mut gradient = Network::zeroed();
                assert_eq!(network.learn(&outlook, TARGET, &mut gradient), network.chance(&outlook));
                let slopes = layer(&mut gradient, index);
                let direction: Vec<f32> = slopes.iter().map(|_| rng.random_range(-0.1..0.1)).collect();
                let loss = |nudge: f32| {
                    let mut nudged = network.clone();
                    for (weight, way) in layer(&mut nudged, index).into_iter().zip(&direction) {
                        *weight += nudge * way;
                    }
                    -nudged.chance(&outlook).ln()
                };
                let measured = (loss(NUDGE) - loss(-NUDGE)) / (2.0 * NUDGE);
                let foretold: f32 = slopes.iter().zip(&direction).map(|(slope, way)| **slope * way).sum();
                error += (measured - foretold).abs();
                size += measured.abs();
            }
            assert!(error < 0.02 * size, "layer {index} is off by {error} in {size}");
        }
    }
}
