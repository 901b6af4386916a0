//! The speed of the engine.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use jamaica::bots::Seeded;
use jamaica::rules::{Game, Options};
use rand::SeedableRng;

/// Plays random games through the checked way in.
pub fn engine() -> Result<String> {
    let start = Game::new(4, Options::default()).context("four can play")?;
    let mut rng = Seeded::seed_from_u64(1);
    let mut games = 0.0;
    let mut steps = 0u32;
    let mut rounds = 0.0;
    let clock = Instant::now();
    while clock.elapsed() < Duration::from_secs(2) {
        let mut game = start;
        let refused = |illegal| anyhow!("the engine refused a step that it had offered: {illegal:?}");
        while game.take_random_step(&mut rng).map_err(refused)?.is_some() {
            steps += 1;
        }
        games += 1.0;
        rounds += f64::from(game.race().round);
    }
    let seconds = clock.elapsed().as_secs_f64();
    let steps = f64::from(steps);
    Ok(format!(
        "random 4-player games per second: {:.0}\n\
         a game: {:.0} steps, {:.1} rounds; a step: {:.1} ns\nstate: {} bytes",
        games / seconds,
        steps / games,
        rounds / games,
        1e9 * seconds / steps,
        size_of::<Game>(),
    ))
}
