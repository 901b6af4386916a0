//! All that a person can do at the table. A tap that does not fit the moment does nothing.

use rand::Rng;

use super::draft::Draft;
use super::{Entry, Pick, Purpose, Stage, Table};
use crate::record::Look;
use crate::rules::{Hold, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// The frame on show has had its time.
    Next,
    /// Drop the frames, up to the next choice of a person's.
    Skip,
    /// The person named in the hand-over has the device.
    Take,
    /// Turn up the cards, or go on with the lesson.
    GoOn,
    Select(Pick),
    SwapDice,
    /// Fire this much gunpowder.
    Powder(u8),
    /// Take one more token out of this hold, and one fewer out of another.
    Favour(Hold),
    Confirm,
    Undo,
    /// This person wants to see their own secrets.
    Look(Seat),
    /// Put away whatever secrets are open.
    Hide,
}

impl Table {
    pub fn tap(&mut self, tap: Tap, rng: &mut impl Rng) {
        match (tap, self.stage()) {
            (Tap::Next, Stage::Showing) => drop(self.frames.pop_front()),
            (Tap::Skip, Stage::Showing | Stage::Thinking(_)) => self.skipping = true,
            (Tap::Take, Stage::Handover(seat, purpose)) => self.open(seat, purpose),
            (Tap::GoOn, Stage::Gather) => self.gathered = true,
            (Tap::GoOn, Stage::Lesson) => self.dismiss_note(),
            (Tap::Select(_) | Tap::SwapDice | Tap::Powder(_) | Tap::Favour(_), _) => self.amend_draft(tap),
            (Tap::Confirm, Stage::Public(seat) | Stage::Private(seat, _)) => self.confirm(seat),
            (Tap::Undo, _) if self.can_undo() => self.undo(),
            (Tap::Look(seat), stage) if stage != Stage::Over && self.people().contains(seat) => {
                self.step_aside(Some((seat, Purpose::Look)))
            }
            (Tap::Hide, _) => self.step_aside(None),
            _ => {}
        }
        self.settle(rng);
    }

    fn open(&mut self, seat: Seat, purpose: Purpose) {
        self.taken = true;
        self.unseen = self.unseen.without(seat);
        if purpose == Purpose::Look {
            self.record.looks.push(Look { after: self.record.steps.len(), seat });
            self.log.push(Entry::Look(seat));
            // The log is shown up to the frame, and must show this line at once.
            self.frames.clear();
        }
    }

    /// Closes what is open. A secret choice that was half made goes with it.
    fn step_aside(&mut self, errand: Option<(Seat, Purpose)>) {
        if matches!(self.stage(), Stage::Private(_, Purpose::Cards | Purpose::Curse))
            || errand.is_some_and(|(_, why)| why == Purpose::Curse)
        {
            self.draft = Draft::default();
        }
        (self.aside, self.taken) = (errand, false);
    }

    fn confirm(&mut self, seat: Seat) {
        let Some(offer) = self.offer().filter(|offer| offer.ready) else { return };
        let Some(plan) = offer.plan else { return self.step_aside(Some((seat, Purpose::Curse))) };
        if offer.is_final {
            self.marks.clear()
        } else {
            self.mark(seat)
        }
        self.aside = None;
        // The offer holds legal steps only; were one refused, the same question would stand.
        let _ = plan.steps().try_for_each(|step| self.take(step));
    }
}
