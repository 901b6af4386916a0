//! The `train` command.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use jamaica::bots::train::{Course, GAMES, Training};

use crate::files;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights. Until then OUT.checkpoint holds the training, and the same command goes on from it
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = GAMES)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { out, games, seed }: &Args) -> Result<String> {
    // Find out now, not after the training, if the file cannot be written.
    files::check_writable(out)?;
    let checkpoint = out.with_added_extension("checkpoint");
    let mut training = begin(Course { games: *games, seed: *seed, speciality: None }, &checkpoint)?;
    let bar = crate::progress(*games).with_position(training.games_played());
    let mut saved = Instant::now();
    while !training.is_done() {
        training.advance();
        bar.set_position(training.games_played());
        if saved.elapsed() >= BETWEEN_CHECKPOINTS {
            files::replace(&checkpoint, &training.checkpoint())?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();
    let weights = training.finish().to_bytes();
    files::write(out, &weights)?;
    if checkpoint.exists() {
        std::fs::remove_file(&checkpoint)
            .with_context(|| format!("cannot remove {}", checkpoint.display()))?;
    }
    Ok(format!("{} bytes of weights in {} after {:.0?}", weights.len(), out.display(), bar.elapsed()))
}

fn begin(course: Course, checkpoint: &Path) -> Result<Training> {
    if !checkpoint.exists() {
        return Ok(Training::new(course));
    }
    let training = Training::resume(course, &files::read(checkpoint)?).map_err(|why| {
        anyhow!("cannot go on from {}: {why}. Remove it to begin anew", checkpoint.display())
    })?;
    eprintln!("going on after {} games", training.games_played());
    Ok(training)
}
