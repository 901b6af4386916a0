//! Games between bots, and what they show.

use rand::{RngExt, SeedableRng};

use super::{Bot, Seeded};
use crate::record::Record;
use crate::rules::{Awaiting, Game, Illegal};

/// Plays `record` to its end, with `bots[seat]` in each seat. Every step is checked.
///
/// The action dice and the draws have random streams of their own, so the same `seed` brings the
/// same rolls whatever is played.
pub fn play(record: &mut Record, bots: &[Bot], seed: u64) -> Result<Game, Illegal> {
    let mut seeds = Seeded::seed_from_u64(seed);
    let [mut dice, mut draws, mut other_chance] = [(); 3].map(|()| Seeded::from_rng(&mut seeds));
    let mut game = record.game();
    loop {
        let step = match game.race().actor() {
            Some(seat) => bots[seat.index()].choose(&game.view(seat), seeds.random()),
            None => match game.race().awaiting {
                Awaiting::Roll => game.chance(&mut dice),
                Awaiting::Draw { .. } => game.chance(&mut draws),
                Awaiting::Captain
                | Awaiting::Morning
                | Awaiting::Play { .. }
                | Awaiting::Reveal { .. }
                | Awaiting::Sail { .. }
                | Awaiting::Attack
                | Awaiting::Powder { .. }
                | Awaiting::Die { .. }
                | Awaiting::Sabre { .. }
                | Awaiting::Loot { .. }
                | Awaiting::Grab { .. }
                | Awaiting::Dump { .. }
                | Awaiting::Pay { .. }
                | Awaiting::Find
                | Awaiting::GameOver => game.chance(&mut other_chance),
            },
        };
        let Some(step) = step else { return Ok(game) };
        game.apply(step)?;
        record.steps.push(step);
    }
}

/// So many standard errors either way make a 95% interval.
const Z: f64 = 1.96;

/// A mean, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    pub fn of(samples: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = samples.len().max(1) as f64;
        let mean = samples.clone().sum::<f64>() / count;
        let variance = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
        Self { mean, margin: Z * (variance / count).sqrt() }
    }

    /// For shares of wins. A few games that all go one way have no spread, and prove little. So the margin is
    /// never less than that of Wilson's interval for such games.
    pub fn of_shares(samples: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let least = Z * Z / (samples.len() as f64 + Z * Z);
        let Self { mean, margin } = Self::of(samples);
        Self { mean, margin: margin.max(least) }
    }
}

impl std::fmt::Display for Estimate {
    /// As a percentage: `41.2% ±3.1`.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1}% ±{:.1}", 100.0 * self.mean, 100.0 * self.margin)
    }
}
