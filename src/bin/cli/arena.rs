//! The `arena` command.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::error::ErrorKind;
use jamaica::bots::arena::{Estimate, play};
use jamaica::bots::{Bot, Network, Seeded};
use jamaica::record::{Level, Named, Player, Record, Style};
use jamaica::review::total_luck;
use jamaica::rules::{Game, HeadStart, Island, Options, Seat, Track};
use rand::SeedableRng;
use rayon::prelude::*;

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// Two to six of random, deckhand, mate and admiral, with commas between them.
    /// admiral:N may judge only N positions for a decision.
    /// mate:STYLE is a named rival: fighter, hunter, miser, runner, gunner or cook
    #[arg(long, value_name = "LEVEL,LEVEL,…", value_parser = Competitor::list, required = true)]
    seats: std::vec::Vec<Competitor>,
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write each game into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Take each entry's luck out of its results, which narrows the intervals
    #[arg(long)]
    without_luck: bool,
    /// Weights from `train` for the first entry, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    waters: Waters,
    /// From 0 to 3 for each entry of --seats, with commas between them
    #[arg(long, value_name = "N,N,…", value_parser = head_start, value_delimiter = ',')]
    head_start: Vec<HeadStart>,
}

/// Where a series of games is played.
#[derive(clap::Args)]
pub struct Waters {
    /// jamaica or tortuga
    #[arg(long, value_parser = island, default_value = Island::printed().data.id)]
    pub island: &'static Island,
    /// Shuffle the waters anew each time that the entries have gone round the table
    #[arg(long)]
    shuffle: bool,
}

impl Waters {
    pub fn track(&self, seed: u64, deal: u64) -> Track {
        if self.shuffle {
            Track::shuffled(self.island, &mut shuffler(seed, deal))
        } else {
            Track::printed(self.island)
        }
    }
}

pub fn island(id: &str) -> Result<&'static Island> {
    let ids: Vec<_> = Island::all().map(|island| island.data.id).collect();
    Island::named(id).with_context(|| format!("the islands are {}", ids.join(" and ")))
}

fn head_start(text: &str) -> Result<HeadStart> {
    text.trim().parse().ok().and_then(HeadStart::new).context("a head start is a whole number from 0 to 3")
}

/// One competitor.
#[derive(Clone)]
pub struct Competitor {
    pub name: String,
    /// `None` plays at random.
    level: Option<Level>,
    budget: Option<u32>,
    style: Option<Style>,
    pub head_start: HeadStart,
}

impl Competitor {
    pub fn list(text: &str) -> Result<Vec<Self>> {
        let entries: Vec<_> = text.split(',').map(|name| Self::named(name.trim())).collect::<Result<_>>()?;
        ensure!((2..=Seat::MOST).contains(&entries.len()), "a table has 2 to 6 seats");
        Ok(entries)
    }

    pub fn named(name: &str) -> Result<Self> {
        let plain = |level| Self {
            name: name.to_owned(),
            level,
            budget: None,
            style: None,
            head_start: HeadStart::NONE,
        };
        Ok(match name.split_once(':') {
            Some(("admiral", budget)) => {
                let budget = budget.parse().context("a budget is a whole number")?;
                Self { budget: Some(budget), ..plain(Some(Level::Admiral)) }
            }
            Some(("mate", style)) => {
                let styles: Vec<_> = Style::every().map(Style::name).collect();
                let style =
                    Style::named(style).with_context(|| format!("the styles are {}", styles.join(", ")))?;
                Self { style: Some(style), ..plain(Some(Level::Mate)) }
            }
            _ if name == "random" => plain(None),
            _ => {
                plain(Some(Level::named(name).context("the levels are random, deckhand, mate and admiral")?))
            }
        })
    }

    pub fn bot<'a>(&self, network: &'a Network) -> Bot<'a> {
        match self.level.map_or(Bot::Random, Bot::at) {
            Bot::Mate(..) => Bot::Mate(network, self.style),
            Bot::Admiral { budget, .. } => Bot::Admiral { network, budget: self.budget.unwrap_or(budget) },
            bot @ (Bot::Random | Bot::Deckhand) => bot,
        }
    }
}

/// One game of a series.
pub struct PlayedGame {
    pub record: Record,
    pub end: Game,
    /// Where each entry sat.
    pub seats: Vec<Seat>,
}

impl PlayedGame {
    /// Plays game `number`. The entries move on one seat with each game, and meet the same dice until
    /// they are round the table.
    pub fn play(entries: &[Competitor], track: Track, seed: u64, number: u64) -> Result<Self> {
        Self::play_with([Network::shipped(); 2], entries, track, seed, number)
    }

    /// The same with a network for the first entry, and one for the others.
    pub fn play_with(
        [first, others]: [&Network; 2],
        entries: &[Competitor],
        track: Track,
        seed: u64,
        number: u64,
    ) -> Result<Self> {
        let deal = number / entries.len() as u64;
        let shift = (number % entries.len() as u64) as usize;
        let networks = std::iter::once(first).chain(std::iter::repeat(others));
        let mut bots: Vec<_> =
            entries.iter().zip(networks).map(|(entry, network)| entry.bot(network)).collect();
        let mut players: Vec<_> = entries
            .iter()
            .map(|entry| Player {
                name: entry.name.clone(),
                bot: entry.level,
                style: entry.style,
                ..Player::default()
            })
            .collect();
        bots.rotate_right(shift);
        players.rotate_right(shift);
        let mut options = Options { track, ..Options::default() };
        for (index, entry) in entries.iter().enumerate() {
            options.head_start[(index + shift) % entries.len()] = entry.head_start;
        }
        let mut record = Record::new(players, options).context("a table has 2 to 6 seats")?;
        let end = play(&mut record, &bots, seed.rotate_left(32) ^ deal)
            .map_err(|illegal| anyhow!("game {number}: a bot chose an illegal step: {illegal:?}"))?;
        let mut seats: Vec<_> = end.race().players().iter().collect();
        seats.rotate_left(shift);
        Ok(Self { record, end, seats })
    }
}

/// Its numbers have nothing to do with the dice of that deal.
pub fn shuffler(seed: u64, deal: u64) -> Seeded {
    Seeded::seed_from_u64(!(seed.rotate_left(32) ^ deal))
}

/// Does `job` for each game's number, on all cores, and shows the progress.
pub fn series<T: Send>(games: u64, job: impl Fn(u64) -> Result<T> + Sync) -> Result<Vec<T>> {
    let bar = crate::progress(games);
    let results = (0..games).into_par_iter().map(|number| job(number).inspect(|_| bar.inc(1))).collect();
    bar.finish_and_clear();
    results
}

pub fn run(args: &Args) -> Result<String> {
    let (given, seats) = (args.head_start.len(), args.seats.len());
    if given != 0 && given != seats {
        let message = format!("--head-start needs a number for each of the {seats} seats, and has {given}\n");
        return Err(clap::Error::raw(ErrorKind::WrongNumberOfValues, message).into());
    }
    let trained = args.weights.as_deref().map(files::read_weights).transpose()?;
    let network = trained.as_ref().unwrap_or_else(|| Network::shipped());
    if let Some(folder) = &args.records {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let mut entries = args.seats.clone();
    for (entry, &tokens) in entries.iter_mut().zip(&args.head_start) {
        entry.head_start = tokens;
    }
    let shares = series(args.games, |number| {
        let track = args.waters.track(args.seed, number / entries.len() as u64);
        let PlayedGame { record, end, seats } =
            PlayedGame::play_with([network, Network::shipped()], &entries, track, args.seed, number)?;
        if let Some(folder) = &args.records {
            files::write(&folder.join(format!("game-{number:05}.json")), record.to_json().as_bytes())?;
        }
        let luck =
            |seat| if args.without_luck { total_luck(record.start(), &record.steps, seat) } else { 0.0 };
        Ok(seats.into_iter().map(|seat| f64::from(end.share_of_win(seat) - luck(seat))).collect::<Vec<_>>())
    })?;
    let line = |(index, entry): (usize, &Competitor)| {
        format!("{} {}", entry.name, Estimate::of_shares(shares.iter().map(|game| game[index])))
    };
    Ok(args.seats.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"))
}
