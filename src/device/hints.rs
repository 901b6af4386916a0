//! Asking for a hint, and taking it.

use std::sync::Arc;

use super::{Device, Purpose, Stage};
use crate::awaited::Awaited;
use crate::bots::Plan;
use crate::rules::{Seat, Step, View};
use crate::seat::{Advice, Wanted};
use crate::table::Call;

impl Device {
    pub fn allows_hints(&self) -> bool {
        self.roster.allows_hints && !self.is_tutorial()
    }

    pub fn has_hint(&self) -> bool {
        self.screens.iter().any(|screen| screen.hint.is_some())
    }

    pub fn drop_hints(&mut self) {
        for screen in &mut self.screens {
            screen.hint = None;
        }
    }

    pub fn retry_hints(&mut self) {
        for hint in self.screens.iter_mut().filter_map(|screen| screen.hint.as_mut()) {
            hint.advice.retry();
        }
    }

    pub(super) fn ask_for_hint(&mut self, seat: Seat) {
        if self.allows_hints()
            && let Some(screen) = self.screen_mut(seat)
            && screen.hint.is_none()
        {
            screen.hint = Some(Wanted { advice: Awaited::Working(0), shows_others: false });
            self.calls.push(Call::Hint(seat));
        }
    }

    /// For the question that the whole screen shows.
    pub fn call_admiral(&mut self) {
        let Some(seat) = self.offer().map(|offer| offer.seat).filter(|_| self.allows_hints()) else { return };
        if self.stage() == Stage::Public(seat) && self.privacy().needs_handover() {
            self.pass_to(Some((seat, Purpose::Hint)));
        } else {
            self.ask_for_hint(seat);
        }
    }

    pub(super) fn toggle_others(&mut self, seat: Seat) {
        if let Some(hint) = self.screen_mut(seat).and_then(|screen| screen.hint.as_mut()) {
            hint.shows_others = !hint.shows_others;
        }
    }

    /// What the first of those who wait for a hint may know.
    pub fn awaits_hint(&self) -> Option<View> {
        let is_awaited = |hint: &Wanted| hint.advice.is_working();
        let screen = self.screens.iter().find(|screen| screen.hint.as_ref().is_some_and(is_awaited))?;
        Some(screen.view().at_its_turn())
    }

    /// The advice is selected, so that cards, dice and chart show it. At a station all would see that.
    pub fn hear_advice(&mut self, seat: Seat, advice: Option<Advice>) {
        let Some(hint) = self.screen_mut(seat).and_then(|screen| screen.hint.as_mut()) else { return };
        let best = advice.as_ref().map(|advice| advice.best);
        hint.advice = advice.map_or(Awaited::Failed, |advice| Awaited::Done(Arc::new(advice)));
        if let Some(best) = best.filter(|_| !self.privacy().has_stations()) {
            self.adopt(seat, best);
        }
    }

    /// Makes `plan` the half-made choice of `seat`.
    pub fn adopt(&mut self, seat: Seat, plan: Plan) {
        if let Some(screen) = self.screen_mut(seat) {
            screen.adopt(plan);
        }
    }

    pub(super) fn follow_hint(&mut self, seat: Seat) {
        let advice = self.screen(seat).and_then(|screen| screen.hint.as_ref()?.advice.done());
        let Some(best) = advice.filter(|_| self.offer_to(seat).is_some()).map(|advice| advice.best) else {
            return;
        };
        // At a station a card lies face down at first, as if it had been chosen by hand.
        if let (Stage::Choosing, Step::Play(card)) = (self.stage(), best.step) {
            self.lay_down(seat, card);
        } else if let (Stage::Laying(_), Some(card)) = (self.stage(), best.card) {
            self.answer(seat, best.step.into());
            self.lay_down(seat, card);
        } else {
            self.answer(seat, best);
        }
    }
}
