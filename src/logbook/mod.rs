//! The logbook: a line for each finished race on this device, from which all of its figures are worked out.

mod career;
mod entry;
mod line;
mod rating;
#[cfg(test)]
mod tests;

pub use career::{Career, Graded, Sailor, Tally};
pub use entry::{Finisher, FirstTry, Logged, Who, key_of, key_of_id, people_in};
pub use rating::{next_rivals, rating_of};

use std::collections::BTreeSet;

use crate::daily::Day;

/// Beyond this many races, the oldest make way.
pub const MOST_RACES: usize = 10_000;
/// A backup brings no more lines that cannot be read than this, and no longer ones.
const MOST_UNREAD: usize = 100;
const LONGEST_UNREAD: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logbook {
    /// The oldest first.
    races: Vec<Logged>,
    /// Lines that are damaged, or come from a newer version. They are kept as they are.
    unread: Vec<String>,
}

impl Logbook {
    pub fn read(text: &str) -> Self {
        let mut logbook = Self::default();
        for line in text.lines().filter(|line| !line.is_empty()) {
            match Logged::from_line(line) {
                Some(race) => logbook.races.push(race),
                None => logbook.unread.push(line.into()),
            }
        }
        logbook
    }

    pub fn to_text(&self) -> String {
        let lines = self.unread.iter().cloned().chain(self.races.iter().map(Logged::to_line));
        lines.map(|line| line + "\n").collect()
    }

    pub fn race(&self, key: u64) -> Option<&Logged> {
        self.races.iter().rfind(|race| race.key == key)
    }

    /// Returns whether the race is new. A game counts once, as it was first logged.
    pub fn add(&mut self, race: Logged) -> bool {
        if let Some(logged) = self.races.iter_mut().rfind(|logged| logged.key == race.key) {
            if logged.has_ended_like(&race) {
                // Only the device that it was played on knows a first try for one.
                if logged.first_try.is_none() && race.first_try.is_some() {
                    logged.first_try = race.first_try;
                    logged.is_rated = race.is_rated;
                }
                self.grade(race.key, race.finishers.iter().map(|finisher| finisher.accuracy));
            }
            return false;
        }
        self.races.insert(self.races.partition_point(|earlier| earlier.minute <= race.minute), race);
        self.races.drain(..self.races.len().saturating_sub(MOST_RACES));
        true
    }

    /// Fills in the accuracies, by seat, that a race lacks.
    pub fn grade(&mut self, key: u64, accuracies: impl Iterator<Item = Option<u8>>) {
        let finishers =
            self.races.iter_mut().filter(|race| race.key == key).flat_map(|race| &mut race.finishers);
        for (finisher, accuracy) in finishers.zip(accuracies) {
            finisher.accuracy = finisher.accuracy.or(accuracy);
        }
    }

    /// Takes in another device's logbook, and returns how many of its races are new.
    pub fn merge(&mut self, other: Self) -> usize {
        for line in other.unread.into_iter().filter(|line| line.len() <= LONGEST_UNREAD) {
            if self.unread.len() < MOST_UNREAD && !self.unread.contains(&line) {
                self.unread.push(line);
            }
        }
        let mut added = 0;
        for race in other.races {
            if self.add(race) {
                added += 1;
            }
        }
        // Whoever had a first try on each device knew the luck at the second.
        let mut tried = BTreeSet::new();
        for race in &mut self.races {
            if let Some(first) = &race.first_try
                && let Some(name) = race.finishers.first().and_then(Finisher::name)
                && !tried.insert((first.seed.clone(), name.to_owned()))
            {
                race.is_rated = false;
            }
        }
        added
    }

    /// Gives a name's races to another name, or to nobody. They stay, so that no game is counted in again.
    pub fn rename(&mut self, name: &str, to: Option<&str>) {
        let finishers = self.races.iter_mut().flat_map(|race| &mut race.finishers);
        for finisher in finishers.filter(|finisher| finisher.name() == Some(name)) {
            finisher.who = to.map(|to| Who::Person(to.into()));
        }
    }

    /// The first tries at races with a seed, the latest first.
    pub fn first_tries(&self) -> impl Iterator<Item = (&str, &Logged)> {
        self.races.iter().rev().filter_map(|race| Some((race.first_try.as_ref()?.seed.as_str(), race)))
    }

    /// How many daily races in a row have been finished. A streak lasts until a whole day has gone by without.
    pub fn streak(&self, Day(today): Day) -> usize {
        let days: BTreeSet<_> = self.races.iter().filter_map(Logged::day).collect();
        let is_done = |&day: &u32| days.contains(&Day(day));
        usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
    }
}
