//! Keeping the screen awake while people play, and letting it sleep when they have gone.

use super::{Effect, Timer};

/// So many milliseconds with no tap mean that nobody is there.
const IDLE: u32 = 10 * 60 * 1000;

#[derive(Default)]
pub(super) struct Wake {
    /// The lock has been asked for, and not lost since.
    held: bool,
    /// It is not asked for again until somebody is back.
    resting: bool,
    touched: bool,
}

impl Wake {
    pub fn hear_person(&mut self) {
        (self.resting, self.touched) = (false, true);
    }

    /// The browser drops the lock whenever the page is hidden.
    pub fn hear_visible(&mut self, visible: bool) {
        self.lose();
        self.resting = !visible;
    }

    pub fn lose(&mut self) {
        (self.held, self.resting) = (false, true);
    }

    pub fn rest(&mut self) {
        self.resting = true;
    }

    pub fn update(&mut self, playing: bool, effects: &mut Vec<Effect>) {
        let (wanted, touched) = (playing && !self.resting, std::mem::take(&mut self.touched));
        if wanted && (touched || !self.held) {
            effects.push(Effect::StartTimer(Timer::Idle, IDLE));
        }
        if std::mem::replace(&mut self.held, wanted) != wanted {
            effects.push(Effect::KeepAwake(wanted));
            effects.extend((!wanted).then_some(Effect::StopTimer(Timer::Idle)));
        }
    }
}
