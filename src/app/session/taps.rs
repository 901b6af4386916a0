//! All that a person can do at the table. A tap that does not fit the moment does nothing.

use super::{Purpose, Session, Stage, Touch};
use crate::app::pace;
use crate::bots::Plan;
use crate::record::Seating;
use crate::rules::{Awaiting, Seat, Step};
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
    Throw,
    /// Show the last round again.
    ShowAgain,
    /// With flat seating: a finger that looks; the face-down card in this slot; the hint's knob.
    Touch(Seat, Touch),
    Choose(Seat, usize),
    Advise(Seat),
    /// Do as the hint says.
    Follow(Seat),
    /// Show or hide the hint's other options.
    Others(Seat),
}

impl Session {
    pub fn tap(&mut self, tap: Tap) {
        let (steps, is_flat) = (self.table.record().steps.len(), self.seating() == Seating::Flat);
        match (tap, self.stage()) {
            (Tap::Skip, stage) if stage.is_busy() => self.playback.is_skipping = true,
            (Tap::Take, Stage::Handover(seat, purpose)) => self.take_device(seat, purpose),
            (Tap::Throw, Stage::Throw(_)) => self.device.has_thrown = true,
            (Tap::GoOn, Stage::Gather) => self.device.is_gathered = true,
            (Tap::GoOn, Stage::Note) => self.tutorial.iter_mut().for_each(|tutorial| tutorial.dismiss(steps)),
            (Tap::Amend(amend), Stage::Public(seat) | Stage::Private(seat, _) | Stage::Laying(seat)) => {
                self.amend(seat, amend);
            }
            (Tap::Confirm, Stage::Public(seat) | Stage::Private(seat, _)) => self.confirm(seat),
            (Tap::Confirm, Stage::Laying(seat)) => {
                let morning = self.offer_to(seat).map(|offer| Step::Morning(offer.dice[0]));
                morning.into_iter().for_each(|step| self.answer(step.into()));
            }
            (Tap::TakeBack(what), _) if self.can_take_back(what) => self.take_back(what),
            (Tap::Look(seat), stage)
                if stage != Stage::Over && !is_flat && self.table.people().contains(seat) =>
            {
                self.pass_device(Some((seat, Purpose::Look)));
            }
            (Tap::Hide, stage) if !is_flat || matches!(stage, Stage::Cursing(_)) => self.pass_device(None),
            (Tap::ShowAgain, _) if self.can_replay() => self.replay(),
            (Tap::Touch(seat, touch), _) if is_flat => self.touch(seat, touch),
            (Tap::Choose(seat, slot), _) if is_flat => self.choose(seat, slot),
            (Tap::Advise(seat), _) if is_flat && self.offer_to(seat).is_some() => self.turn_hint_knob(seat),
            (Tap::Follow(seat), _) => self.follow_hint(seat),
            (Tap::Others(seat), _) => self.toggle_others(seat),
            _ => {}
        }
    }

    /// It is for everybody to watch, so not while somebody has the device to themselves.
    pub fn can_replay(&self) -> bool {
        let is_private = self.device.wanted_by.is_some() || self.device.is_taken;
        let race = self.table.race();
        let has_had_a_turn = race.players().iter().any(|seat| race[seat].last_card.is_some());
        has_had_a_turn && !is_private && !self.is_tutorial() && !self.is_replaying()
    }

    fn replay(&mut self) {
        let frames = self.table.last_round().into_iter();
        self.playback.frames = frames.filter(|frame| pace::usual_time(frame.event).is_some()).collect();
        (self.playback.is_replay, self.playback.is_skipping) = (true, false);
        self.hints.clear();
    }

    fn take_device(&mut self, seat: Seat, purpose: Purpose) {
        self.device.is_taken = true;
        self.device.has_thrown = purpose == Purpose::Cards && self.table.race().awaiting == Awaiting::Roll;
        if matches!(purpose, Purpose::Look | Purpose::Hint) {
            self.table.note_look(seat);
            // The log is shown up to the frame, and must show this line at once.
            self.playback.frames.clear();
        }
        if purpose == Purpose::Hint {
            self.ask_for_hint(seat);
        }
    }

    /// Closes what is open. A choice that was half made in private goes with it.
    pub(super) fn pass_device(&mut self, to: Option<(Seat, Purpose)>) {
        if let Stage::Private(seat, Purpose::Hint) = self.stage() {
            self.screens = vec![SeatScreen::new(self.table.view(seat), None)];
        }
        self.screens.retain(|screen| screen.offer.as_ref().is_some_and(|offer| !offer.is_secret));
        (self.device.wanted_by, self.device.is_taken, self.hints) = (to, false, Vec::new());
    }

    fn amend(&mut self, seat: Seat, amend: Amend) {
        let is_asked = self.asked().contains(seat);
        let screen = self.screens.iter_mut().find(|screen| is_asked && screen.view.seat() == seat);
        if let Some(SeatScreen { view, offer: Some(offer) }) = screen {
            offer.amend(view, amend);
        }
    }

    pub fn hover(&mut self, option: Option<usize>) {
        let asked = self.offer().map(|offer| offer.seat);
        let offers = self.screens.iter_mut().filter_map(|screen| screen.offer.as_mut());
        offers.filter(|offer| Some(offer.seat) == asked).for_each(|offer| offer.hovered = option);
    }

    fn confirm(&mut self, seat: Seat) {
        let Some(offer) = self.offer().filter(|offer| offer.is_ready()) else { return };
        match offer.plan() {
            Some(plan) => self.answer(plan),
            None => {
                self.pass_device(Some((seat, Purpose::Curse)));
                self.screens.clear();
            }
        }
    }

    pub(super) fn answer(&mut self, plan: Plan) {
        let frames = self.table.answer(plan, self.preferences.asks_split);
        self.moved(frames);
    }

    fn take_back(&mut self, what: TakeBack) {
        self.table.take_back(what);
        self.playback.frames.clear();
        self.moved(Vec::new());
        self.open_screens();
    }
}
