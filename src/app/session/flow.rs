//! How a game goes on between taps.

use rand::Rng;

use super::{Device, Preferences, Purpose, Session, Stage};
use crate::app::pace;
use crate::record::Reseat;
use crate::rules::{Awaiting, Event, Step, View};
use crate::seat::SeatScreen;
use crate::table::Frame;

impl Session {
    pub fn follow(&mut self, preferences: Preferences) {
        let seating = self.seating();
        self.preferences = preferences;
        if self.seating() != seating {
            self.ask_anew();
        }
    }

    /// A daily race has the same rivals for everybody.
    pub fn can_reseat(&self) -> bool {
        !self.is_tutorial() && self.table.record().seed.is_none() && !self.table.race().is_over()
    }

    /// Frames go too, as they may show what is no longer for everybody.
    pub fn reseat(&mut self, reseat: Reseat) {
        self.table.reseat(reseat);
        if !matches!(reseat, Reseat::Edge(..)) {
            self.playback.frames.clear();
            self.ask_anew();
        }
    }

    /// Puts away every secret, and every choice that is not in the record yet.
    fn ask_anew(&mut self) {
        (self.device, self.screens, self.flat, self.hints) = Default::default();
    }

    /// Goes on until there is something to show, or somebody to ask.
    pub fn settle(&mut self, rng: &mut impl Rng) {
        loop {
            if self.playback.is_skipping {
                self.playback.frames.clear();
            }
            let Some(frames) = self.go_on(rng) else { break };
            self.moved(frames);
        }
        self.playback.is_skipping &= matches!(self.stage(), Stage::Thinking(_));
        self.flat.shuffle_for(self.table.race().round, rng);
        self.open_screens();
    }

    /// Whatever comes next and needs nobody: a card turned up, the tutorial's script, a card that lies
    /// ready, chance, or a choice that makes itself.
    fn go_on(&mut self, rng: &mut impl Rng) -> Option<Vec<Frame>> {
        let is_held_up = self.device.wanted_by.is_some()
            || self.frame().is_some()
            || self.thrower().is_some()
            || matches!(
                self.stage(),
                Stage::Note | Stage::Gather | Stage::Choosing | Stage::Full | Stage::Over
            );
        // A question that is open stands, also if a payment would make itself.
        if is_held_up || !self.screens.is_empty() {
            return None;
        }
        self.table.turn_up().or_else(|| match self.scripted_step().or(self.ready_card()) {
            Some(step) => self.table.take(step),
            None => self.table.go_on(self.preferences.asks_split, rng),
        })
    }

    /// The script's next step, unless that is for the learner to find.
    fn scripted_step(&self) -> Option<Step> {
        self.tutorial.as_ref()?.step(self.table.record().steps.len()).filter(|_| self.note().is_none())
    }

    /// The game has moved on: every question, hint and hand-over was for the moment before.
    pub(super) fn moved(&mut self, frames: Vec<Frame>) {
        // A die that has been thrown by hand flies at once.
        let is_delay = |event| self.device.has_thrown && matches!(event, Event::Fired { powder: 0, .. });
        let is_worth_showing =
            |frame: &Frame| pace::usual_time(frame.event).is_some() && !is_delay(frame.event);
        self.playback.frames.extend(frames.into_iter().filter(is_worth_showing));
        self.playback.is_replay = false;
        let race = self.table.race();
        let is_choosing = matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
        // A Captain who has thrown keeps the device for their cards.
        if !(self.device.has_thrown && is_choosing && race.actor() == Some(race.captain)) {
            self.device = Device::default();
        }
        if !is_choosing {
            self.flat.end_choosing();
        }
        self.hints.clear();
        self.screens.clear();
    }

    pub(super) fn open_screens(&mut self) {
        let steps = self.table.record().steps.len();
        let taught = self.tutorial.as_ref().and_then(|tutorial| tutorial.plan(steps));
        for seat in self.asked().iter() {
            if self.offer_to(seat).is_none() {
                let mut screen = SeatScreen::new(self.table.view(seat), taught);
                if self.device.wanted_by == Some((seat, Purpose::Curse)) {
                    screen.ask_which_curse();
                }
                self.screens.push(screen);
            }
        }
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
