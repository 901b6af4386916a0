//! How hard is each stage of the campaign?

use std::path::PathBuf;

use anyhow::{Context, Result};
use jamaica::bots::arena::play;
use jamaica::bots::{Bot, Network};
use jamaica::campaign::{Idea, Stage, Stars};
use jamaica::record::{Named, Record};

use crate::arena::{Competitor, series};
use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// How many tries at each stage
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Who has the person's seat, as in the arena
    #[arg(long, value_name = "LEVEL,…", value_parser = Competitor::named, value_delimiter = ',')]
    #[arg(default_value = "deckhand,mate,admiral")]
    players: Vec<Competitor>,
    /// Only these stages, by their ids
    #[arg(long, value_name = "ID,…", value_parser = idea, value_delimiter = ',')]
    stages: Vec<Idea>,
    /// Write a try that earns all three stars of each stage into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

fn idea(id: &str) -> Result<Idea> {
    let ids: Vec<_> = Idea::every().map(Idea::name).collect();
    Idea::named(id).with_context(|| format!("the stages are {}", ids.join(", ")))
}

/// A line for each stage. For each player it has the shares of the three stars, and the mean of the rounds.
pub fn run(args: &Args) -> Result<Vec<String>> {
    let ideas = Idea::every().filter(|idea| args.stages.is_empty() || args.stages.contains(idea));
    let line = |idea: Idea| {
        let cells = args.players.iter().map(|player| cell(idea.stage(), player, args));
        Ok(format!("{:9} {}", idea.name(), cells.collect::<Result<Vec<_>>>()?.join(";  ")))
    };
    ideas.map(line).collect()
}

fn cell(stage: &Stage, player: &Competitor, args: &Args) -> Result<String> {
    let seed = |number| args.seed.rotate_left(32) ^ number;
    let tries =
        series(args.games, |number| one_try(stage, player, seed(number)).context("a try did not end"))?;
    let perfect = tries.iter().find(|(_, stars)| stars.count() == Stars::MOST);
    if let Some((folder, (record, _))) = args.records.as_ref().zip(perfect) {
        files::write(&folder.join(stage.idea.name()).with_extension("json"), record.to_json().as_bytes())?;
    }
    let mean = |sum: usize| sum as f64 / tries.len() as f64;
    let share = |goal: usize| 100.0 * mean(tries.iter().filter(|(_, stars)| stars.each()[goal]).count());
    let rounds = tries.iter().map(|(record, _)| usize::from(record.game().race().round - stage.rounds_given));
    Ok(format!(
        "{} {:.0}% {:.0}% {:.0}% in {:.1} rounds",
        player.name,
        share(0),
        share(1),
        share(2),
        mean(rounds.sum())
    ))
}

fn one_try(stage: &Stage, player: &Competitor, seed: u64) -> Option<(Record, Stars)> {
    let mut record = stage.begin(&player.name)?;
    let seated = record.players().iter().map(|seat| seat.bot.map(|level| Bot::new(level, seat.style)));
    let bots: Vec<_> = seated.map(|rival| rival.unwrap_or(player.bot(Network::shipped()))).collect();
    play(&mut record, &bots, seed).ok()?;
    let stars = Stars::of(&stage.outcome(&record)?);
    Some((record, stars))
}
