//! A rating from the races against bots. `jamaica-cli audit rating` measures the numbers here.
//!
//! Thirty results alone are too few to tell one level from the next. So half of what a race says of a player
//! is where they finished among the bots, and half is their accuracy.

use super::{Finisher, Logged, Who};
use crate::record::{Level, Named};

/// What finishing ahead of a bot adds to its rating, and finishing behind it takes away.
const AHEAD: f32 = 700.0;
/// Accuracies and the ratings that go with them: none, a deckhand's, a mate's and an admiral's.
const BY_ACCURACY: [(u8, f32); 4] = [(0, 0.0), (60, 800.0), (87, 1200.0), (100, 1600.0)];
/// A new name begins as if it had run this many races as a deckhand.
const HEAD_WEIGHT: f32 = 4.0;
/// The latest race never counts for less than one in this many.
const MEMORY: f32 = 30.0;
/// A rating from fewer races is provisional: more than a sixth of it is still the deckhand's that it began as.
pub const SETTLED_AFTER: usize = 20;

pub fn rating_of(level: Level) -> i32 {
    match level {
        Level::Deckhand => 800,
        Level::Mate => 1200,
        Level::Admiral => 1600,
    }
}

/// The weakest level that is a match for this rating.
pub fn next_rivals(rating: Option<i32>) -> Level {
    let is_a_match = |&level: &Level| rating.is_none_or(|rating| rating <= rating_of(level) + 100);
    Level::every().find(is_a_match).unwrap_or(Level::Admiral)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rating {
    mean: f32,
    /// Only those that were rated.
    races: usize,
}

impl Default for Rating {
    fn default() -> Self {
        Self { mean: rating_of(Level::Deckhand) as f32, races: 0 }
    }
}

impl Rating {
    /// Takes in the next race, if that is rated, and returns the points after it.
    pub fn count(&mut self, race: &Logged, own: &Finisher) -> Option<i32> {
        let performance = performance(race, own)?;
        self.races += 1;
        self.mean += (performance - self.mean) / MEMORY.min(HEAD_WEIGHT + self.races as f32);
        self.points()
    }

    /// `None` until a race has been rated.
    pub fn points(self) -> Option<i32> {
        (self.races > 0).then_some((self.mean as i32).max(0))
    }

    pub fn is_provisional(self) -> bool {
        (1..SETTLED_AFTER).contains(&self.races)
    }
}

fn performance(race: &Logged, own: &Finisher) -> Option<f32> {
    let against = |rival: &Finisher| {
        let Some(Who::Bot(level)) = rival.who else { return None };
        Some(rating_of(level) as f32 + AHEAD * f32::from(rival.rank.cmp(&own.rank) as i8))
    };
    let results = race.finishers.iter().filter_map(against);
    let by_result = results.clone().sum::<f32>() / results.clone().count() as f32;
    let by_accuracy = own.accuracy.and_then(by_accuracy).unwrap_or(by_result);
    (race.is_rated && results.count() > 0).then_some((by_result + by_accuracy) / 2.0)
}

fn by_accuracy(accuracy: u8) -> Option<f32> {
    let [(low, from), (high, to)] = *BY_ACCURACY.array_windows().find(|[_, (high, _)]| accuracy <= *high)?;
    Some(from + (to - from) * f32::from(accuracy - low) / f32::from(high - low))
}
