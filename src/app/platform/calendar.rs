//! The date by the device's clock, and waking up when it changes.

use super::Alarm;
use crate::app::{Effect, Timer};
use crate::daily::Day;

pub(in crate::app) struct Calendar {
    pub today: Day,
    /// How many minutes the clock is ahead of UTC.
    pub zone: i32,
    /// In milliseconds.
    until_midnight: u32,
    midnight: Alarm<(Day, i32)>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { today: Day::default(), zone: 0, until_midnight: 0, midnight: Alarm::new(Timer::Midnight) }
    }
}

impl Calendar {
    pub fn set_clock(&mut self, time: u64, zone: i32) {
        self.today = Day::at(time, zone);
        self.zone = zone;
        self.until_midnight = Day::time_left(time, zone);
    }

    /// A page that shows the day's race needs an input at midnight, so that it is drawn again.
    pub fn update(&mut self, shows_the_day: bool, effects: &mut Vec<Effect>) {
        self.midnight.follow(shows_the_day.then_some((self.today, self.zone)), self.until_midnight, effects);
    }

    pub fn ring(&mut self) {
        self.midnight.has_rung(Timer::Midnight);
    }
}
