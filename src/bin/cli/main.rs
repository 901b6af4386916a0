//! The command line: replay a record, ask a bot, run the arena, measure, train.

mod arena;
mod audit;
mod bench;
mod campaign;
mod files;
mod reasons;
mod rivals;
mod skill;
mod tracks;
mod train;
mod unseen;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use jamaica::bots::Bot;
use jamaica::record::{self, Level, Named};

#[derive(Parser)]
#[command(name = "jamaica-cli", version, about = "Jamaica's rule engine and bots")]
enum Command {
    /// Print the position that a record leads to, as JSON
    Replay { file: PathBuf },
    /// Print the step that a bot would choose for the seat that is to act
    Advise {
        file: PathBuf,
        /// deckhand, mate or admiral
        #[arg(long, value_name = "LEVEL", value_parser = level)]
        bot: Level,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Play games between bots, with the seats rotated, and print each one's share of wins
    Arena(arena::Args),
    /// Measure the engine on one thread
    Bench,
    /// Measure the admiral's speed, the review's numbers, and the races on each track
    #[command(subcommand)]
    Audit(audit::Audit),
    /// Learn the value network by self-play
    Train(train::Args),
}

fn main() -> ExitCode {
    let printed = run(Command::parse()).and_then(|lines| Ok(writeln!(std::io::stdout(), "{lines}")?));
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(wrong_call) = error.downcast_ref::<clap::Error>() {
                wrong_call.exit();
            }
            // `eprintln!` would panic on a pipe that is closed.
            let _ = writeln!(std::io::stderr(), "jamaica-cli: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Returns what belongs on standard output.
fn run(command: Command) -> Result<String> {
    match command {
        Command::Replay { file } => {
            let game = files::read_record(&file)?.game();
            Ok(serde_json::to_string(&record::position(&game))?)
        }
        Command::Advise { file, bot, seed } => {
            let game = files::read_record(&file)?.game();
            let step = game.race().actor().and_then(|seat| Bot::at(bot).choose(&game.view(seat), seed));
            let reason = game
                .race()
                .awaiting
                .name()
                .map_or("is over".into(), |step| format!("awaits chance ({step})"));
            step.map(record::step_to_json).with_context(|| format!("no seat is to act: the game {reason}"))
        }
        Command::Arena(args) => arena::run(&args),
        Command::Audit(audit) => audit.run(),
        Command::Bench => bench::engine(),
        Command::Train(args) => train::run(&args),
    }
}

fn level(name: &str) -> Result<Level> {
    Level::named(name).context("the levels are deckhand, mate and admiral")
}

/// A bar on standard error, if that is a terminal.
fn progress(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
