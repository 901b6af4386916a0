//! How a person is getting on: their stars, what each race did to their rating, and their costliest habit.

use std::collections::BTreeMap;

use super::{Finisher, Logbook};
use crate::campaign::{Idea, Stars};
use crate::record::Named;
use crate::review::{Habit, Habits};

/// The coach looks at so many of the latest races, and needs at least so many.
const RACES_WATCHED: usize = 10;
const RACES_NEEDED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    /// `None` before the first rated race.
    pub before: Option<i32>,
    pub after: i32,
}

/// The habit that has cost somebody the most in their latest `races`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub habit: Habit,
    pub races: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Progress {
    /// By the id of the stage, from all tries together.
    stars: BTreeMap<String, Stars>,
    /// By the key of the race.
    changes: BTreeMap<u64, RatingChange>,
    /// The oldest first.
    habits: Vec<Habits>,
}

impl Progress {
    pub fn count(&mut self, key: u64, own: &Finisher, change: Option<RatingChange>) {
        self.changes.extend(change.map(|change| (key, change)));
        self.habits.extend(own.habits);
        if let Some((stage, stars)) = &own.stars {
            let earned = self.stars.entry(stage.clone()).or_default();
            *earned = earned.and(*stars);
        }
    }

    pub fn weakness(&self) -> Option<Weakness> {
        let latest = &self.habits[self.habits.len().saturating_sub(RACES_WATCHED)..];
        let habit = Habit::costliest(latest).filter(|_| latest.len() >= RACES_NEEDED)?;
        Some(Weakness { habit, races: latest.len() })
    }
}

impl Logbook {
    fn progress_of(&self, name: &str) -> Option<&Progress> {
        Some(&self.index.totals[self.index.people.find(name)?].progress)
    }

    /// By stage.
    pub fn stars_of(&self, name: &str) -> Vec<Stars> {
        let earned = self.progress_of(name).map(|progress| &progress.stars);
        Idea::every()
            .map(|idea| earned.and_then(|stars| stars.get(idea.name())).copied().unwrap_or_default())
            .collect()
    }

    pub fn weakness_of(&self, name: &str) -> Option<Weakness> {
        self.progress_of(name)?.weakness()
    }

    /// `None` unless the race with this key was rated.
    pub fn rating_change(&self, name: &str, key: u64) -> Option<RatingChange> {
        self.progress_of(name)?.changes.get(&key).copied()
    }

    /// Whoever has finished the latest try at a stage.
    pub fn last_in_campaign(&self) -> Option<&str> {
        Some(&self.index.people.names()[self.index.last_in_campaign?])
    }
}
