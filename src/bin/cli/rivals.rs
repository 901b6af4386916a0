//! Is each named rival as strong as the mate, and does its style show?

use anyhow::Result;
use jamaica::bots::arena::Estimate;
use jamaica::bots::is_silly;
use jamaica::record::{Named, Style};
use jamaica::review::decisions;
use jamaica::rules::{Event, Good, Race, Unfiltered};

use crate::arena::{Competitor, PlayedGame, series};
use crate::audit::Args;

/// One game of the first entry.
#[derive(Default)]
struct Doings {
    win: f64,
    attacks: f64,
    lairs: f64,
    /// Aboard, as the mean over the rolls of the dice.
    gold: f64,
    food: f64,
    /// Whether it has reached the finish.
    finishes: f64,
    fired: f64,
    silly: usize,
}

impl Doings {
    fn of(PlayedGame { record, end, seats }: &PlayedGame) -> Self {
        let (seat, rounds) = (seats[0], f64::from(end.race().round));
        let own_choices = decisions(record.start(), &record.steps).filter(|choice| choice.seat == seat);
        let mut doings = Self {
            win: end.share_of_win(seat).into(),
            finishes: end.race()[seat].place.is_finish().into(),
            silly: own_choices.filter(|choice| is_silly(&choice.game, choice.played)).count(),
            ..Self::default()
        };
        record.replay(|_, event: Unfiltered, race: &Race| {
            let event = event.seen_by(None);
            if matches!(event, Event::Rolled { .. }) {
                doings.gold += f64::from(race[seat].holds.total(Good::Gold)) / rounds;
                doings.food += f64::from(race[seat].holds.total(Good::Food)) / rounds;
            }
            if event.parties().0 == Some(seat) {
                doings.attacks += f64::from(matches!(event, Event::Attacked { .. }));
                doings.lairs += f64::from(matches!(event, Event::Found { .. }));
                doings.fired += if let Event::Fired { powder, .. } = event { powder.into() } else { 0.0 };
            }
        });
        doings
    }
}

/// A line for the plain mate, and one for each style.
pub fn run(args: &Args) -> Result<Vec<String>> {
    let styles = Style::every().map(|style| format!("mate:{}", style.name()));
    std::iter::once("mate".to_owned()).chain(styles).map(|name| line(&name, args)).collect()
}

fn line(name: &str, args: &Args) -> Result<String> {
    let entries = Competitor::list(&format!("{name},mate,mate,mate"))?;
    let games = series(args.games, |number| {
        let track = args.waters.track(args.seed, number / entries.len() as u64);
        Ok(Doings::of(&PlayedGame::play(&entries, track, args.seed, number)?))
    })?;
    let mean = |of: fn(&Doings) -> f64| Estimate::of(games.iter().map(of)).mean;
    Ok(format!(
        "{name:12} wins {}  attacks {:.2}  lairs {:.2}  gold aboard {:.1}  finishes {:.0}%  powder fired {:.1}  \
         food aboard {:.1}  silly choices {}",
        Estimate::of_shares(games.iter().map(|game| game.win)),
        mean(|game| game.attacks),
        mean(|game| game.lairs),
        mean(|game| game.gold),
        100.0 * mean(|game| game.finishes),
        mean(|game| game.fired),
        mean(|game| game.food),
        games.iter().map(|game| game.silly).sum::<usize>(),
    ))
}
