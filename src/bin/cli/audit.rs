//! Benchmarks of the admiral and the review: how long does it think, are its chances calibrated, and does
//! it tell skill from luck?

use std::time::Instant;

use anyhow::{Context, Result};
use jamaica::bots::arena::Estimate;
use jamaica::bots::{Bot, Navigator, Network, is_silly};
use jamaica::record::Level;
use jamaica::review::{analyse, decisions, moments, open_chances};
use jamaica::rules::{Island, Replay, Seat, Track};

use crate::arena::{Competitor, PlayedGame, Waters, series};
use crate::{campaign, reasons, rivals, skill, tracks, unseen};

#[derive(clap::Subcommand)]
pub enum Audit {
    /// At each table size, how often positions rated about 10%, 30%, … are won
    Calibration(Args),
    /// What the review charges each level for its choices, and the luck that it finds
    Costs(Args),
    /// Each level's accuracy, in shorter and in longer games
    Accuracy(Args),
    /// How often 30 races put the levels' ratings in order. Each of --games is one such trial
    Rating(Args),
    /// How often each level makes a choice that is plainly worse than another
    Sense(Args),
    /// How each named rival does against three mates, and the figures that show its style
    Rivals(Args),
    /// How often a hint's lead shrinks when the thing that its reason names is taken away
    Reasons(Args),
    /// How often each level earns each star of the campaign
    Campaign(campaign::Args),
    /// How the admiral does on shuffles that were kept out of training, against its network with no search
    Unseen(unseen::Args),
    /// How long the admiral takes over a choice on one thread, at each table size
    Thinking,
    /// How races between four mates go on each island, and what a head start is worth
    Islands(tracks::Args),
    /// What each spoiler does to shuffled waters, and how races go on the deals that have none
    Waters(tracks::Args),
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub games: u64,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many positions an admiral, or a hint, may judge for one decision
    #[arg(long, default_value_t = 500)]
    pub budget: u32,
    #[command(flatten)]
    pub waters: Waters,
}

const PRINTED: Track = Track::printed(Island::printed());
const RATINGS: [f32; 5] = [0.1, 0.3, 0.5, 0.7, 0.9];
/// A position is rated "about" so much if it is within this.
const ABOUT: f32 = 0.025;
const TIMED_GAMES: u64 = 4;

impl Audit {
    pub fn run(&self) -> Result<String> {
        let lines = match self {
            Self::Calibration(args) => {
                (2..=Seat::MOST).map(|players| calibration(args, players)).collect::<Result<_>>()?
            }
            Self::Islands(args) => tracks::islands(args)?,
            Self::Waters(args) => tracks::waters(args)?,
            Self::Costs(args) => costs(args)?,
            Self::Accuracy(args) => skill::accuracy(args)?,
            Self::Rating(args) => skill::rating(args)?,
            Self::Sense(args) => sense(args)?,
            Self::Rivals(args) => rivals::run(args)?,
            Self::Reasons(args) => reasons::run(args)?,
            Self::Campaign(args) => campaign::run(args)?,
            Self::Unseen(args) => unseen::run(args)?,
            Self::Thinking => (2..=Seat::MOST).map(thinking).collect::<Result<_>>()?,
        };
        Ok(lines.join("\n"))
    }
}

fn admirals(players: usize, budget: u32) -> Result<Vec<Competitor>> {
    Competitor::list(&vec![format!("admiral:{budget}"); players].join(","))
}

fn calibration(args: &Args, players: usize) -> Result<String> {
    let entries = admirals(players, args.budget)?;
    let games = series(args.games, |number| {
        let track = args.waters.track(args.seed, number);
        let navigator = Navigator::new(Network::shipped(), &track);
        // Equal bots would play the same game in each rotation, so every game gets dice of its own.
        let PlayedGame { record, end, .. } =
            PlayedGame::play(&entries, track, args.seed, number * players as u64)?;
        let mut rated = Vec::new();
        for moment in
            moments(record.start(), &record.steps).iter().filter(|moment| !moment.game.race().is_over())
        {
            let shares = end.race().players().iter().map(|seat| end.share_of_win(seat));
            rated.extend(open_chances(&navigator, &moment.game).into_iter().zip(shares));
        }
        Ok(rated)
    })?;
    let cells = RATINGS.map(|rating| {
        let near = games.iter().flatten().filter(|(chance, _)| (chance - rating).abs() <= ABOUT);
        let (count, won) =
            near.fold((0u32, 0.0), |(count, won), &(_, share)| (count + 1, won + f64::from(share)));
        format!("{:.0}%: {:.1}% of {count}", 100.0 * rating, 100.0 * won / f64::from(count.max(1)))
    });
    Ok(format!("{players} players  {}", cells.join("  ")))
}

fn costs(args: &Args) -> Result<Vec<String>> {
    let entries = Competitor::list(&format!("random,deckhand,mate,admiral:{}", args.budget))?;
    let games = series(args.games, |number| {
        let PlayedGame { record, seats, .. } =
            PlayedGame::play(&entries, args.waters.track(args.seed, number), args.seed + number, number)?;
        let assessments = analyse(record.start(), &record.steps, 0, args.budget, |_| ())
            .context("a game did not end")?
            .assessments;
        Ok(seats.iter().map(|seat| assessments[seat.index()].clone()).collect::<Vec<_>>())
    })?;
    let line = |(index, entry): (usize, &Competitor)| {
        let cost = Estimate::of(games.iter().map(|game| f64::from(game[index].cost)));
        let luck = Estimate::of(games.iter().map(|game| f64::from(game[index].luck)));
        format!("{} cost {cost} luck {luck}", entry.name)
    };
    Ok(entries.iter().enumerate().map(line).collect())
}

fn sense(args: &Args) -> Result<Vec<String>> {
    let entries = Competitor::list(&format!("random,deckhand,mate,admiral:{}", args.budget))?;
    let games = series(args.games, |number| {
        let track = args.waters.track(args.seed, number);
        let PlayedGame { record, seats, .. } = PlayedGame::play(&entries, track, args.seed + number, number)?;
        let choices: Vec<_> = decisions(record.start(), &record.steps).collect();
        let of_seat = |&seat| {
            let own = choices.iter().filter(|choice| choice.seat == seat);
            (own.clone().filter(|choice| is_silly(&choice.game, choice.played)).count(), own.count())
        };
        Ok(seats.iter().map(of_seat).collect::<Vec<_>>())
    })?;
    let line = |(index, entry): (usize, &Competitor)| {
        let (silly, all) =
            games.iter().fold((0, 0), |sums, game| (sums.0 + game[index].0, sums.1 + game[index].1));
        format!("{}: {silly} of {all} choices", entry.name)
    };
    Ok(entries.iter().enumerate().map(line).collect())
}

/// Only real choices are timed: a step that is the only one takes no thought.
fn thinking(players: usize) -> Result<String> {
    let entries = admirals(players, 0)?;
    let mut times = Vec::new();
    for seed in 0..TIMED_GAMES {
        let PlayedGame { record, .. } = PlayedGame::play(&entries, PRINTED, seed, 0)?;
        for (game, _) in Replay::new(record.start(), &record.steps).positions() {
            if let Some(seat) = game.race().actor().filter(|_| game.choices().len() > 1) {
                let clock = Instant::now();
                std::hint::black_box(Bot::at(Level::Admiral).choose(&game.view(seat), seed));
                times.push(1e3 * clock.elapsed().as_secs_f64());
            }
        }
    }
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let worst = times.iter().copied().fold(0.0, f64::max);
    Ok(format!("{players} players  mean {mean:.0} ms, worst {worst:.0} ms, of {} choices", times.len()))
}
