//! Learning the value network from self-play, by TD(λ). A seed gives the same weights on any number of cores.

mod gradient;
mod self_play;

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{Network, Seeded};

/// The games that the shipped weights were trained on.
pub const GAMES: u64 = 1_200_000;

/// A batch is played in this many parts, each with a gradient of its own, added up in order.
const SHARDS: u64 = 2;
const GAMES_PER_SHARD: u64 = 16;
const RATE: f32 = 1.5e-3;
const WEIGHT_DECAY: f32 = 0.03;

/// Trains a network from nothing, and reports each batch's number of games.
pub fn train(games: u64, seed: u64, report: impl Fn(u64)) -> Network {
    let mut rng = Seeded::seed_from_u64(seed);
    let mut network = Network::zeroed();
    network.rows_mut().flatten().for_each(|weight| *weight = rng.random_range(-0.07..0.07));
    let mut adam = Adam { mean: Network::zeroed(), square: Network::zeroed() };
    let mut gradients = vec![Network::zeroed(); SHARDS as usize];

    let batches = games.div_ceil(SHARDS * GAMES_PER_SHARD);
    for batch in 0..batches {
        let left = 1.0 - batch as f32 / batches as f32;
        // Early on only the result says anything. Later the network's own forecast is the quieter teacher.
        let lambda = 0.55 + 0.3 * left * left;
        let seeds: Vec<u64> = gradients.iter().map(|_| rng.random()).collect();
        gradients.par_iter_mut().zip(seeds).for_each(|(gradient, seed)| {
            let mut rng = Seeded::seed_from_u64(seed);
            (0..GAMES_PER_SHARD)
                .for_each(|_| self_play::learn_from_a_game(&network, lambda, gradient, &mut rng));
        });
        let warm_up = (batch as f32 / 100.0).min(1.0);
        adam.descend(&mut network, &mut gradients, RATE * left * warm_up);
        report(SHARDS * GAMES_PER_SHARD);
    }
    network
}

/// The running moments of the Adam optimiser.
struct Adam {
    mean: Network,
    square: Network,
}

impl Adam {
    /// Takes one step down the summed gradients, and zeroes them.
    fn descend(&mut self, network: &mut Network, gradients: &mut [Network], rate: f32) {
        let Some((total, others)) = gradients.split_first_mut() else { return };
        for other in others {
            for (total, other) in total.rows_mut().zip(other.rows_mut()) {
                total.iter_mut().zip(other).for_each(|(total, other)| *total += std::mem::take(other));
            }
        }
        let moments = self.mean.rows_mut().zip(self.square.rows_mut());
        for ((weights, slopes), (means, squares)) in network.rows_mut().zip(total.rows_mut()).zip(moments) {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The offset keeps the moments of an idle weight from decaying into slow subnormal numbers.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
            }
        }
    }
}
