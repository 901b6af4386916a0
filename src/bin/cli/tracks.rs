//! What races between four mates show of a track.

use anyhow::Result;
use jamaica::bots::arena::Estimate;
use jamaica::record::Record;
use jamaica::rules::{Event, HeadStart, Heading, Island, Replay, Seat, Spoiler, Step, Track};

use crate::arena::{Competitor, PlayedGame, series, shuffler};

const MATES: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// One race in numbers.
struct Summary {
    track: Track,
    rounds: u16,
    battles: u32,
    shortages: u32,
    /// The spaces that all ships lost by them.
    fallen_back: u32,
    treasures: u32,
    /// The most that one ship found.
    biggest_haul: u32,
    winning_score: i32,
    /// From the first Captain on.
    shares: Vec<f32>,
    /// For each move forward that had a choice: the fork, and whether it took the outer lane.
    lanes: Vec<(usize, bool)>,
}

impl Summary {
    /// Equal bots would play the same game in each rotation, so every game gets dice of its own.
    fn of_game(track: Track, head_start: HeadStart, seed: u64, number: u64) -> Result<(Self, f32)> {
        let mut entries = Competitor::list(&["mate"; MATES].join(","))?;
        entries[0].head_start = head_start;
        let PlayedGame { record, end, .. } = PlayedGame::play(&entries, track, seed, number * MATES as u64)?;
        let mut battles = 0;
        let mut shortages = 0;
        let mut fallen_back = 0;
        let mut found = [0; MATES];
        let mut order = Vec::new();
        record.replay(|_, event, race| match event.seen_by(None) {
            Event::FirstCaptain { .. } => order = race.turn_order().collect(),
            Event::Attacked { .. } => battles += 1,
            Event::Short { .. } => shortages += 1,
            Event::Sailed { route, .. } if route.heading == Heading::FallBack => {
                fallen_back += route.length() as u32
            }
            Event::Found { ship, .. } => found[ship.index()] += 1,
            Event::Reshuffled { .. }
            | Event::Drew { .. }
            | Event::Rolled { .. }
            | Event::DicePlaced { .. }
            | Event::Chose { .. }
            | Event::Revealed { .. }
            | Event::GhostStirs { .. }
            | Event::Loaded { .. }
            | Event::NotLoaded { .. }
            | Event::Dumped { .. }
            | Event::Sailed { .. }
            | Event::Finished { .. }
            | Event::Paid { .. }
            | Event::Fired { .. }
            | Event::Threw { .. }
            | Event::Sabre { .. }
            | Event::Won { .. }
            | Event::Tied { .. }
            | Event::Plundered { .. }
            | Event::Seized { .. }
            | Event::Cursed { .. }
            | Event::Spared { .. }
            | Event::Ended => {}
        });
        let winning_score = order.iter().map(|&seat| end.score(seat).total()).max().unwrap_or(0);
        let shares = order.iter().map(|&seat| end.share_of_win(seat)).collect();
        let rounds = end.race().round;
        let lanes = lanes_chosen(&record);
        let treasures = found.iter().sum();
        let biggest_haul = found.into_iter().max().unwrap_or(0);
        let summary = Self {
            track,
            rounds,
            battles,
            shortages,
            fallen_back,
            treasures,
            biggest_haul,
            winning_score,
            shares,
            lanes,
        };
        Ok((summary, end.share_of_win(Seat::FIRST)))
    }
}

fn lanes_chosen(record: &Record) -> Vec<(usize, bool)> {
    let mut chosen = Vec::new();
    for (game, step) in Replay::new(record.start(), &record.steps).positions() {
        let (race, Step::Sail(to)) = (game.race(), step) else { continue };
        let route = race.route_to(to);
        for (fork, [outer, inner]) in race.island().forks().enumerate() {
            let lanes = outer.union(inner);
            if route.heading == Heading::Forward && route.entered.meets(lanes) && !lanes.contains(route.from)
            {
                chosen.push((fork, route.entered.meets(outer)));
            }
        }
    }
    chosen
}

fn in_numbers(races: &[&Summary]) -> String {
    let mean = |of: fn(&Summary) -> f64| races.iter().map(|race| of(race)).sum::<f64>() / races.len() as f64;
    format!(
        "{} races: {:.1} rounds, at most {}; {:.1} battles, {:.1} shortages that cost {:.1} spaces; \
         {:.1} treasures, {:.2} of them for one ship; won with {:.1}",
        races.len(),
        mean(|race| race.rounds.into()),
        races.iter().map(|race| race.rounds).max().unwrap_or(0),
        mean(|race| race.battles.into()),
        mean(|race| race.shortages.into()),
        mean(|race| race.fallen_back.into()),
        mean(|race| race.treasures.into()),
        mean(|race| race.biggest_haul.into()),
        mean(|race| race.winning_score.into()),
    )
}

/// How often the outer lane is taken, at the forks that `counts`.
fn outer_share(races: &[Summary], counts: impl Fn(&Track, usize) -> bool) -> Estimate {
    let lanes =
        races.iter().flat_map(|race| race.lanes.iter().filter(|(fork, _)| counts(&race.track, *fork)));
    Estimate::of_shares(lanes.map(|&(_, is_outer)| f64::from(is_outer)).collect::<Vec<_>>().into_iter())
}

pub fn islands(&Args { games, seed }: &Args) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for island in Island::all() {
        let play =
            |tokens| series(games, |number| Summary::of_game(Track::printed(island), tokens, seed, number));
        let races: Vec<_> = play(HeadStart::NONE)?.into_iter().map(|(race, _)| race).collect();
        lines.push(format!("{island:?}, {}", in_numbers(&races.iter().collect::<Vec<_>>())));
        for seat in 0..MATES {
            let wins = Estimate::of_shares(races.iter().map(|race| race.shares[seat].into()));
            lines.push(format!("  seat {} from the first Captain wins {wins}", seat + 1));
        }
        for fork in 0..island.forks().count() {
            lines.push(format!(
                "  fork {}: outer lane {}",
                fork + 1,
                outer_share(&races, |_, at| at == fork)
            ));
        }
        for &tokens in &HeadStart::ALL[1..] {
            let wins = Estimate::of_shares(play(tokens)?.iter().map(|&(_, share)| share.into()));
            lines.push(format!("  a head start of {} wins {wins}", tokens.tokens()));
        }
    }
    Ok(lines)
}

pub fn waters(&Args { games, seed }: &Args) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for island in Island::all() {
        let play = |deal: fn(_, &mut _) -> Track| {
            series(games, |number| {
                let track = deal(island, &mut shuffler(seed, number));
                Ok(Summary::of_game(track, HeadStart::NONE, seed, number)?.0)
            })
        };
        let any = play(Track::any_shuffle)?;
        let kept = play(Track::shuffled)?;
        lines.push(format!(
            "{island:?}, deals that are kept, {}",
            in_numbers(&kept.iter().collect::<Vec<_>>())
        ));
        for spoiler in Spoiler::ALL {
            let (with, without): (Vec<_>, Vec<_>) = any.iter().partition(|race| race.track.has(spoiler));
            lines.push(format!("  with {spoiler:?}, {}", in_numbers(&with)));
            lines.push(format!("  without, {}", in_numbers(&without)));
        }
        for more in -1..=2 {
            let share = outer_share(&any, |track, fork| track.more_lairs_outside().nth(fork) == Some(more));
            lines.push(format!("  an outer lane with {more} lairs more than the inner one is taken {share}"));
        }
    }
    Ok(lines)
}
