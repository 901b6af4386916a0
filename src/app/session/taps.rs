//! All that a person can do at the table. A tap that does not fit the moment does nothing.

use super::{Purpose, Session, Stage};
use crate::app::worker::Awaited;
use crate::rules::Seat;
use crate::seat::{Amend, SeatScreen};
use crate::table::TakeBack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Drop the frames, up to the next choice of a person's.
    Skip,
    /// The person named in the hand-over has the device.
    Take,
    /// Turn up the cards, or go on with the tutorial.
    GoOn,
    Amend(Amend),
    Confirm,
    TakeBack(TakeBack),
    /// This person wants to see their own secrets.
    Look(Seat),
    /// Put away whatever secrets are open.
    Hide,
}

impl Session {
    pub fn tap(&mut self, tap: Tap, asks_split: bool) {
        let steps = self.table.record().steps.len();
        match (tap, self.stage()) {
            (Tap::Skip, stage) if stage.is_busy() => self.playback.is_skipping = true,
            (Tap::Take, Stage::Handover(seat, purpose)) => self.take_device(seat, purpose),
            (Tap::GoOn, Stage::Gather) => self.device.is_gathered = true,
            (Tap::GoOn, Stage::Note) => self.tutorial.iter_mut().for_each(|tutorial| tutorial.dismiss(steps)),
            (Tap::Amend(amend), _) => self.amend(amend),
            (Tap::Confirm, Stage::Public(seat) | Stage::Private(seat, _)) => self.confirm(seat, asks_split),
            (Tap::TakeBack(what), _) if self.can_take_back(what) => self.take_back(what),
            (Tap::Look(seat), stage) if stage != Stage::Over && self.table.people().contains(seat) => {
                self.pass_device(Some((seat, Purpose::Look)));
            }
            (Tap::Hide, _) => self.pass_device(None),
            _ => {}
        }
    }

    /// Asks for a hint, or puts away the one on show.
    pub fn toggle_hint(&mut self) {
        match self.stage() {
            _ if self.hint.take().is_some() || !self.allows_hints() => {}
            Stage::Public(seat) if self.table.solo().is_none() => {
                self.pass_device(Some((seat, Purpose::Hint)))
            }
            stage if self.offer().is_some() || matches!(stage, Stage::Private(_, Purpose::Hint)) => {
                self.hint = Some(Awaited::Working(0));
            }
            _ => {}
        }
    }

    fn take_device(&mut self, seat: Seat, purpose: Purpose) {
        self.device.is_taken = true;
        if matches!(purpose, Purpose::Look | Purpose::Hint) {
            self.table.note_look(seat);
            // The log is shown up to the frame, and must show this line at once.
            self.playback.frames.clear();
        }
        self.hint = (purpose == Purpose::Hint).then_some(Awaited::Working(0));
    }

    /// Closes what is open. A secret choice that was half made goes with it.
    fn pass_device(&mut self, to: Option<(Seat, Purpose)>) {
        self.screens.retain(|screen| screen.offer.as_ref().is_some_and(|offer| !offer.is_secret));
        (self.device.wanted_by, self.device.is_taken, self.hint) = (to, false, None);
    }

    fn amend(&mut self, amend: Amend) {
        let asked = self.asked();
        let screen = self.screens.iter_mut().find(|screen| Some(screen.view.seat()) == asked);
        if let Some(SeatScreen { view, offer: Some(offer) }) = screen {
            offer.amend(view, amend);
        }
    }

    fn confirm(&mut self, seat: Seat, asks_split: bool) {
        let Some(offer) = self.offer().filter(|offer| offer.is_ready()) else { return };
        match offer.plan() {
            Some(plan) => {
                let frames = self.table.answer(plan, asks_split);
                self.moved(frames);
            }
            None => {
                self.screens.clear();
                self.pass_device(Some((seat, Purpose::Curse)));
            }
        }
    }

    fn take_back(&mut self, what: TakeBack) {
        self.table.take_back(what);
        self.playback.frames.clear();
        self.moved(Vec::new());
        self.open_screen();
    }
}
