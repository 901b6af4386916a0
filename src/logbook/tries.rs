//! What the logbook says of daily races and challenges.

use super::streak::days_around;
use super::{FirstTry, Logbook, Logged, short_names};
use crate::daily::Day;

/// Somebody's daily races in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Streak {
    /// As it is shown.
    pub name: String,
    pub days: usize,
}

impl Logbook {
    /// Those that count at the race with this seed: one for each person.
    pub fn first_tries(&self, seed: &str) -> impl Iterator<Item = &Logged> {
        self.index.first_tries.get(seed).into_iter().flatten().map(|&place| &self.races[place])
    }

    pub fn first_try_of(&self, name: &str, seed: &str) -> Option<&Logged> {
        let person = self.index.people.find(name)?;
        self.first_tries(seed).find(|race| self.first_person(race) == Some(person))
    }

    /// Whoever has finished the latest first try.
    pub fn last_to_try(&self) -> Option<&str> {
        Some(&self.index.people.names()[self.index.last_to_try?])
    }

    /// A device that is sent a first try may not know it for one, or when it was begun. This puts its lines
    /// right, and returns whether there was anything to put right.
    pub fn claim(&mut self, begun: impl Iterator<Item = (u64, FirstTry)>) -> bool {
        let mut is_changed = false;
        for (key, first_try) in begun {
            // It can have had no hint, head start or change of seats, so it is rated.
            is_changed |= self.race_mut(key).is_some_and(|race| race.count_as(&first_try, true));
        }
        if is_changed {
            self.reindex();
        }
        is_changed
    }

    /// How many daily races in a row this person has finished, by a clock in `zone`. A streak lasts until a
    /// whole day has gone by without.
    pub fn streak(&self, name: &str, today: Day, zone: i32) -> usize {
        self.index.people.find(name).map_or(0, |person| self.index.streaks[person].on(today, zone))
    }

    /// Of those that still last.
    pub fn longest_streak(&self, today: Day, zone: i32) -> Option<Streak> {
        let seeds: Vec<_> = days_around(today).map(Day::seed).collect();
        let races = seeds.iter().flat_map(|seed| self.first_tries(seed));
        let people = races.filter_map(|race| self.first_person(race));
        let (days, person) =
            people.map(|person| (self.index.streaks[person].on(today, zone), person)).max()?;
        let name = short_names(&[&self.index.people.names()[person]]).pop()?;
        (days > 0).then_some(Streak { name, days })
    }

    /// In a race with a seed, the only one.
    fn first_person(&self, race: &Logged) -> Option<usize> {
        self.index.people.spelt(race.finishers.first()?.name()?)
    }
}
