//! The logbook: a line for each finished race on this device, from which all of its figures are worked out.
//! No line is ever dropped.

mod career;
mod entry;
mod index;
mod line;
mod name;
mod people;
mod progress;
mod rating;
mod streak;
#[cfg(test)]
mod tests;
mod tries;

use std::collections::{BTreeMap, BTreeSet};

pub use career::{Career, Graded, RACES_AVERAGED, RACES_DRAWN, Sailor, Tally};
pub use entry::{Finisher, FirstTry, Logged, Who, key_of, key_of_id, people_in};
use index::Index;
pub use name::{NameKey, is_same_person, is_seen, short_names};
pub use progress::{RatingChange, Weakness};
pub use rating::{SETTLED_AFTER, next_rivals, rating_of};
pub use tries::Streak;

use crate::review::Grade;

/// A backup brings no more lines that cannot be read than this, and no longer ones.
const MOST_UNREAD: usize = 100;
const LONGEST_UNREAD: usize = 1_000;
/// How many lines [`Logbook::latest_changes`] gives at most.
const LATEST_CHANGES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Logbook {
    /// The oldest first.
    races: Vec<Logged>,
    /// Lines that are damaged, or come from a newer version. They are kept as they are.
    unread: Vec<String>,
    /// Where each key is in `races`.
    places: BTreeMap<u64, usize>,
    index: Index,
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
        logbook.reindex();
        logbook
    }

    pub fn to_text(&self) -> String {
        let lines = self.unread.iter().cloned().chain(self.races.iter().map(Logged::to_line));
        lines.map(|line| line + "\n").collect()
    }

    /// The lines that the `stored` text lacks, and then the races of `earlier` changes as they are now.
    pub fn latest_changes<'a>(&self, stored: &str, earlier: impl Iterator<Item = &'a str>) -> String {
        let stored: BTreeSet<_> = stored.lines().collect();
        let changed = self.races.iter().rev().filter(|race| !stored.contains(race.to_line().as_str()));
        let earlier = earlier.flat_map(str::lines).filter_map(|line| self.race(Logged::from_line(line)?.key));
        let mut keys = BTreeSet::new();
        let races = changed.chain(earlier).filter(|race| keys.insert(race.key));
        races.take(LATEST_CHANGES).map(|race| race.to_line() + "\n").collect()
    }

    pub fn race(&self, key: u64) -> Option<&Logged> {
        self.races.get(*self.places.get(&key)?)
    }

    fn race_mut(&mut self, key: u64) -> Option<&mut Logged> {
        self.races.get_mut(*self.places.get(&key)?)
    }

    /// Returns whether that has changed anything. A game counts once, as it was first logged.
    pub fn add(&mut self, races: impl IntoIterator<Item = Logged>) -> bool {
        let mut is_changed = false;
        for race in races {
            if let Some(logged) = self.race_mut(race.key) {
                is_changed |= logged.fill_in(&race);
            } else {
                self.places.insert(race.key, self.races.len());
                self.races.push(race);
                is_changed = true;
            }
        }
        if is_changed {
            self.reindex();
        }
        is_changed
    }

    /// Fills in the grades, by seat, that a race lacks.
    pub fn grade(&mut self, key: u64, grades: &[Grade]) {
        let Some(race) = self.race_mut(key) else { return };
        for (finisher, grade) in race.finishers.iter_mut().zip(grades) {
            finisher.accuracy = finisher.accuracy.or(grade.accuracy);
            finisher.habits = finisher.habits.or(grade.accuracy.map(|_| grade.habits));
        }
        self.reindex();
    }

    /// Takes in another device's logbook, and returns how many of its races are new. The names in the races
    /// that are here stay as they are.
    pub fn merge(&mut self, other: Self) -> usize {
        self.add_unread(other.unread);
        let before = self.races.len();
        self.add(other.races);
        self.races.len() - before
    }

    /// Takes in another state of this device's logbook, with the names that were merged or removed in it.
    /// Returns whether that had anything which this one lacked.
    pub fn catch_up(&mut self, other: Self) -> bool {
        let mut is_renamed = false;
        for race in &other.races {
            is_renamed |= self.race_mut(race.key).is_some_and(|own| own.take_later_names(race));
        }
        if is_renamed {
            self.reindex();
        }
        self.add_unread(other.unread);
        self.add(other.races) || is_renamed
    }

    fn add_unread(&mut self, lines: Vec<String>) {
        for line in lines.into_iter().filter(|line| line.len() <= LONGEST_UNREAD) {
            if self.unread.len() < MOST_UNREAD && !self.unread.contains(&line) {
                self.unread.push(line);
            }
        }
    }

    /// Gives a person's races to another name, or to nobody. They stay, so that no game is counted in again.
    pub fn rename(&mut self, name: &str, to: Option<&str>) {
        let people = &self.index.people;
        let Some(person) = people.find(name) else { return };
        for finisher in self.races.iter_mut().flat_map(|race| &mut race.finishers) {
            if finisher.name().and_then(|name| people.spelt(name)) == Some(person) {
                finisher.who = to.map(|to| Who::Person(to.into()));
                finisher.renamed = finisher.renamed.saturating_add(1);
            }
        }
        self.reindex();
    }

    fn reindex(&mut self) {
        self.races.sort_by_key(|race| race.minute);
        self.places = self.races.iter().enumerate().map(|(place, race)| (race.key, place)).collect();
        self.index = Index::of(&mut self.races);
    }
}
