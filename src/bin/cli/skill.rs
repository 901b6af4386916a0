//! Do the accuracy and the logbook's rating tell the bots' levels apart?

use anyhow::{Context, Result};
use jamaica::bots::arena::{Estimate, play};
use jamaica::bots::{Bot, Network};
use jamaica::logbook::{Logbook, Logged, next_rivals};
use jamaica::record::{Level, Named, Player, Record};
use jamaica::review::grades;
use jamaica::rules::{Options, Seat};

use crate::arena::{Competitor, PlayedGame, series};
use crate::audit::Args;

const RACES_IN_A_CAREER: u64 = 30;

/// With one of each level at the table, in all games and in the shorter and the longer half of them.
pub fn accuracy(args: &Args) -> Result<Vec<String>> {
    let entries = Competitor::list(&format!("random,deckhand,mate,admiral:{}", args.budget))?;
    let mut games = series(args.games, |number| {
        let PlayedGame { record, seats, end } =
            PlayedGame::play(&entries, args.waters.track(args.seed, number), args.seed + number, number)?;
        let by_seat = grades(record.start(), &record.steps, 0, end.race().players(), args.budget);
        Ok((end.race().round, seats.iter().map(|seat| by_seat[seat.index()].accuracy).collect::<Vec<_>>()))
    })?;
    games.sort_by_key(|&(rounds, _)| rounds);
    let (short, long) = games.split_at(games.len() / 2);
    let line = |(index, entry): (usize, &Competitor)| {
        let [all, short, long] = [&games, short, long].map(|games| {
            let percents: Vec<_> = games.iter().filter_map(|(_, percents)| percents[index]).collect();
            let rounds = games.iter().map(|&(rounds, _)| f64::from(rounds)).sum::<f64>() / games.len() as f64;
            format!(
                "{} in {rounds:.1} rounds",
                Estimate::of(percents.iter().map(|&it| f64::from(it) / 100.0))
            )
        });
        format!("{} {all}; shorter games {short}; longer {long}", entry.name)
    };
    Ok(entries.iter().enumerate().map(line).collect())
}

/// For each of `args.games` trials, a bot of each level keeps a logbook, and races whom that suggests.
pub fn rating(args: &Args) -> Result<Vec<String>> {
    let trials = series(args.games, |trial| {
        let seed = |level| ((args.seed << 32) + 3 * trial + level as u64) * RACES_IN_A_CAREER;
        Level::every().map(|level| career(level, seed(level), args)).collect::<Result<Vec<_>>>()
    })?;
    let line = |level: Level| {
        let mut ratings: Vec<_> = trials.iter().map(|ratings| ratings[level as usize]).collect();
        ratings.sort_unstable();
        let [least, median, most] = [0, ratings.len() / 2, ratings.len() - 1].map(|rank| ratings[rank]);
        format!("{} {median} ({least} to {most})", level.name())
    };
    let in_order =
        trials.iter().filter(|ratings| ratings.is_sorted_by(|weaker, stronger| weaker < stronger)).count();
    let verdict = format!("in order after {RACES_IN_A_CAREER} races: {in_order} of {}", trials.len());
    Ok(Level::every().map(line).chain([verdict]).collect())
}

fn career(level: Level, seed: u64, args: &Args) -> Result<i32> {
    let bot = |level| match level {
        Level::Admiral => Bot::Admiral { network: Network::shipped(), budget: args.budget },
        Level::Deckhand | Level::Mate => Bot::at(level),
    };
    let mut logbook = Logbook::default();
    let rating = |logbook: &Logbook| logbook.table().first().and_then(|sailor| sailor.rating);
    for race in 0..RACES_IN_A_CAREER {
        let rivals = next_rivals(rating(&logbook));
        let players =
            [None, Some(rivals), Some(rivals), Some(rivals)].map(|bot| Player { bot, ..Player::default() });
        let options = Options { track: args.waters.track(args.seed, race), ..Options::default() };
        let mut record = Record::new(players.into(), options).context("a table for four")?;
        let played = play(&mut record, &[level, rivals, rivals, rivals].map(bot), seed + race);
        played.ok().context("a bot broke the rules")?;
        let mut logged = Logged::of(&record, |_| "Anne".into(), 0, None).context("a game did not end")?;
        logged.finishers[0].accuracy = grades(record.start(), &record.steps, 0, record.people(), args.budget)
            [Seat::FIRST.index()]
        .accuracy;
        logbook.add([logged]);
    }
    rating(&logbook).context("no race was rated")
}
