//! Keeping the screen awake while people play, and letting it sleep when they have gone.

use crate::app::{Effect, Timer};

/// So many milliseconds with no tap mean that nobody is there.
const IDLE: u32 = 10 * 60 * 1000;

#[derive(Default)]
pub(in crate::app) struct Wake {
    /// The lock has been asked for, and not lost since.
    held: bool,
    /// It is not asked for again until somebody is back.
    resting: bool,
    touched: bool,
}

impl Wake {
    pub fn hear_person(&mut self) {
        self.resting = false;
        self.touched = true;
    }

    /// The browser drops the lock whenever the page is hidden.
    pub fn hear_visible(&mut self, visible: bool) {
        self.lose();
        self.resting = !visible;
    }

    pub fn lose(&mut self) {
        self.held = false;
        self.resting = true;
    }

    pub fn rest(&mut self) {
        self.resting = true;
    }

    pub fn update(&mut self, playing: bool, effects: &mut Vec<Effect>) {
        let wanted = playing && !self.resting;
        if wanted && (self.touched || !self.held) {
            effects.push(Effect::StartTimer(Timer::Idle, IDLE));
        }
        if !wanted && self.held {
            effects.push(Effect::StopTimer(Timer::Idle));
        }
        if wanted != self.held {
            effects.push(Effect::KeepAwake(wanted));
        }
        self.held = wanted;
        self.touched = false;
    }
}
