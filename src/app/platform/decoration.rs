//! What moves only to look alive. It rests when nobody is there, so that the device can rest too.

use crate::app::{Effect, Timer};

/// In milliseconds after the last touch.
const LASTS: u32 = 60_000;

#[derive(Default)]
pub(in crate::app) struct Decoration {
    pub moves: bool,
}

impl Decoration {
    pub fn start(&mut self, effects: &mut Vec<Effect>) {
        self.moves = true;
        effects.push(Effect::StartTimer(Timer::Decoration, LASTS));
    }

    pub fn stop(&mut self, effects: &mut Vec<Effect>) {
        self.moves = false;
        effects.push(Effect::StopTimer(Timer::Decoration));
    }
}
