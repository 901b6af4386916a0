//! How a game goes on between taps.

use rand::Rng;

use super::{Device, Purpose, Session, Stage};
use crate::app::pace;
use crate::rules::{Step, View};
use crate::seat::SeatScreen;
use crate::table::Frame;

impl Session {
    /// Goes on until there is something to show, or somebody to ask.
    pub fn settle(&mut self, asks_split: bool, rng: &mut impl Rng) {
        loop {
            if self.playback.is_skipping {
                self.playback.frames.clear();
            }
            let Some(frames) = self.go_on(asks_split, rng) else { break };
            self.moved(frames);
        }
        self.playback.is_skipping &= matches!(self.stage(), Stage::Thinking(_));
        self.open_screen();
    }

    /// Whatever comes next and needs nobody: a card turned up, the tutorial's script, chance, or a choice
    /// that makes itself.
    fn go_on(&mut self, asks_split: bool, rng: &mut impl Rng) -> Option<Vec<Frame>> {
        let is_held_up = self.device.wanted_by.is_some()
            || self.frame().is_some()
            || matches!(self.stage(), Stage::Note | Stage::Gather | Stage::Full | Stage::Over);
        // A question that is open stands, also if a payment would make itself.
        if is_held_up || !self.screens.is_empty() {
            return None;
        }
        self.table.turn_up().or_else(|| match self.scripted_step() {
            Some(step) => self.table.take(step),
            None => self.table.go_on(asks_split, rng),
        })
    }

    /// The script's next step, unless that is for the learner to find.
    fn scripted_step(&self) -> Option<Step> {
        self.tutorial.as_ref()?.step(self.table.record().steps.len()).filter(|_| self.note().is_none())
    }

    /// The game has moved on: every question, hint and hand-over was for the moment before.
    pub(super) fn moved(&mut self, frames: Vec<Frame>) {
        let worth_showing = frames.into_iter().filter(|frame| pace::usual_time(frame.event).is_some());
        self.playback.frames.extend(worth_showing);
        (self.device, self.hint) = (Device::default(), None);
        self.screens.clear();
    }

    pub(super) fn open_screen(&mut self) {
        let Some(seat) = self.asked().filter(|_| self.offer().is_none()) else { return };
        let steps = self.table.record().steps.len();
        let taught = self.tutorial.as_ref().and_then(|tutorial| tutorial.plan(steps));
        let mut screen = SeatScreen::new(self.table.view(seat), taught);
        if self.stage() == Stage::Private(seat, Purpose::Curse) {
            screen.ask_which_curse();
        }
        self.screens.push(screen);
    }

    /// The frame on show has had its time.
    pub fn end_frame(&mut self) {
        if self.stage() == Stage::Showing {
            self.playback.frames.pop_front();
        }
    }

    /// What the bot that is to act may know.
    pub fn bots_turn(&self) -> Option<View> {
        let Stage::Thinking(seat) = self.stage() else { return None };
        Some(self.table.view(seat))
    }

    /// Takes a bot's step, unless the game has moved on since it was `asked`. Returns whether it did.
    pub fn take_bots_step(&mut self, asked: &View, step: Step) -> bool {
        let frames = (self.bots_turn() == Some(*asked)).then(|| self.table.take(step)).flatten();
        frames.map(|frames| self.moved(frames)).is_some()
    }
}
