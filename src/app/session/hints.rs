//! Asking for a hint, and taking it.

use std::sync::Arc;

use super::{Purpose, Session, Stage};
use crate::app::Awaited;
use crate::bots::Plan;
use crate::record::Seating;
use crate::rules::{Seat, Step, View};
use crate::seat::{Advice, SeatScreen};

/// A hint that has been asked for. It lasts as long as its seat's question.
#[derive(Clone)]
pub struct Wanted {
    pub seat: Seat,
    pub advice: Awaited<Arc<Advice>>,
    pub shows_others: bool,
}

impl Session {
    pub fn allows_hints(&self) -> bool {
        self.table.record().hints && !self.is_tutorial()
    }

    pub fn hint_of(&self, seat: Seat) -> Option<&Wanted> {
        self.hints.iter().find(|hint| hint.seat == seat)
    }

    pub(super) fn ask_for_hint(&mut self, seat: Seat) {
        if self.allows_hints() && self.hint_of(seat).is_none() {
            self.hints.push(Wanted { seat, advice: Awaited::Working(0), shows_others: false });
            self.table.note_hint();
        }
    }

    /// For the question that the whole screen shows.
    pub fn call_admiral(&mut self) {
        match self.stage() {
            Stage::Public(seat) if self.is_passed() && self.allows_hints() => {
                self.pass_device(Some((seat, Purpose::Hint)));
            }
            Stage::Private(_, Purpose::Look) => {}
            Stage::Public(seat) | Stage::Private(seat, _) => self.ask_for_hint(seat),
            _ => {}
        }
    }

    /// A station has one knob for its hint: it asks, then adds the other options, then puts the hint away.
    pub(super) fn turn_hint_knob(&mut self, seat: Seat) {
        match self.hint_of(seat) {
            None => self.ask_for_hint(seat),
            Some(Wanted { advice: Awaited::Done(_), shows_others: false, .. }) => self.toggle_others(seat),
            Some(_) => self.hints.retain(|hint| hint.seat != seat),
        }
    }

    pub(super) fn toggle_others(&mut self, seat: Seat) {
        self.hints.iter_mut().filter(|hint| hint.seat == seat).for_each(|hint| hint.shows_others ^= true);
    }

    /// What the first of those who wait for a hint may know.
    pub fn awaits_hint(&self) -> Option<View> {
        let hint = self.hints.iter().find(|hint| matches!(hint.advice, Awaited::Working(_)))?;
        Some(self.table.view(hint.seat).at_its_turn())
    }

    /// The advice is selected, so that cards, dice and chart show it. At a flat table all would see that.
    pub fn hear_advice(&mut self, seat: Seat, advice: Option<Advice>) {
        let Some(hint) = self.hints.iter_mut().find(|hint| hint.seat == seat) else { return };
        let best = advice.as_ref().map(|advice| advice.best);
        hint.advice = advice.map_or(Awaited::Failed, |advice| Awaited::Done(Arc::new(advice)));
        if let Some(best) = best.filter(|_| self.seating() != Seating::Flat) {
            self.adopt(seat, best);
        }
    }

    pub fn adopt(&mut self, seat: Seat, plan: Plan) {
        let screen = self.screens.iter_mut().find(|screen| screen.view.seat() == seat);
        if let Some(SeatScreen { view, offer: Some(offer) }) = screen {
            offer.adopt(view, plan);
        }
    }

    pub(super) fn follow_hint(&mut self, seat: Seat) {
        let hint = self.hint_of(seat).filter(|_| self.offer_to(seat).is_some());
        let Some(Wanted { advice: Awaited::Done(advice), .. }) = hint else { return };
        match (self.stage(), advice.best) {
            (Stage::Choosing, Plan { step: Step::Play(card), .. }) => self.lay_down(seat, card),
            (Stage::Laying(_), Plan { step, card: Some(card) }) => {
                self.answer(step.into());
                self.lay_down(seat, card);
            }
            (_, plan) => self.answer(plan),
        }
    }
}
