//! A timer that runs for as long as a screen shows one thing.

use crate::app::{Effect, Timer};

pub(in crate::app) struct Alarm<T> {
    timer: Timer,
    /// What it is running for.
    thing: Option<T>,
}

impl<T: PartialEq> Alarm<T> {
    pub fn new(timer: Timer) -> Self {
        Self { timer, thing: None }
    }

    /// Starts anew for another thing, runs on for the same one, and stops for none.
    pub fn follow(&mut self, thing: Option<T>, milliseconds: u32, effects: &mut Vec<Effect>) {
        if self.thing != thing {
            let (start, stop) = (Effect::StartTimer(self.timer, milliseconds), Effect::StopTimer(self.timer));
            effects.push(if thing.is_some() { start } else { stop });
            self.thing = thing;
        }
    }

    /// Whether the timer that has rung is this one, and still counts.
    pub fn has_rung(&mut self, timer: Timer) -> bool {
        timer == self.timer && self.thing.take().is_some()
    }
}
