//! One person's daily races in a row.

use std::collections::BTreeMap;

use crate::daily::Day;

/// A clock that has gone forward by more minutes than this has crossed the date line, and skipped a day.
const DATE_LINE: i32 = 12 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Streaks(BTreeMap<Day, Run>);

/// The races in a row that end with one day's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    last: Day,
    /// Where that race was finished.
    zone: Option<i32>,
    length: usize,
}

impl Run {
    /// Whether no day has been missed by `day`, for somebody who is in `zone` by then.
    fn lasts_until(self, day: Day, zone: Option<i32>) -> bool {
        let has_flown = self.zone.zip(zone).is_some_and(|(from, to)| to.saturating_sub(from) > DATE_LINE);
        day.0 <= self.last.0 + 1 + u32::from(has_flown)
    }
}

impl Streaks {
    /// Of the days whose race was finished, each with the zone in which it was.
    pub fn of(days: BTreeMap<Day, Option<i32>>) -> Self {
        let mut runs = BTreeMap::<Day, Run>::new();
        for (day, zone) in days {
            let before = runs.values().next_back().filter(|run| run.lasts_until(day, zone));
            runs.insert(day, Run { last: day, zone, length: 1 + before.map_or(0, |run| run.length) });
        }
        Self(runs)
    }

    pub fn on(&self, today: Day, zone: i32) -> usize {
        let runs = days_around(today).filter_map(|day| self.0.get(&day));
        runs.filter(|run| run.lasts_until(today, Some(zone))).map(|run| run.length).max().unwrap_or(0)
    }
}

/// Those on which a streak that still lasts can end. After a flight the other way, that may be tomorrow.
pub(super) fn days_around(Day(today): Day) -> impl Iterator<Item = Day> {
    (today.saturating_sub(2)..=today.saturating_add(1)).map(Day)
}
