//! A mistake set again as a puzzle: the same question at a table of its own, where an answer is only judged.

use std::sync::Arc;

use rand::Rng;

use super::Lesson;
use crate::app::session::Session;
use crate::bots::Plan;
use crate::device::{Device, Tap};
use crate::record::{Record, Seating};
use crate::rules::Step;

/// How a new answer compares with the one in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It gives nothing away.
    Best,
    Better,
    Same,
    NoBetter,
    /// The best one is on show, at the player's wish.
    Shown,
}

pub(super) struct Puzzle {
    pub lesson: Arc<Lesson>,
    /// With the answer that it is on.
    pub verdict: Option<(Verdict, Plan)>,
    session: Session,
}

impl Puzzle {
    pub fn new(record: &Record, lesson: Arc<Lesson>, rng: &mut impl Rng) -> Self {
        let mut record = record.branch(lesson.mistake.steps).against_bots(lesson.seat);
        record.hints = false;
        record.seating = Seating::default();
        let mut session = Session::new(record, None);
        session.act(|device| device.tap(Tap::Skip));
        session.settle(rng);
        Self { lesson, verdict: None, session }
    }

    pub fn device(&self) -> &Device {
        self.session.device()
    }

    /// Only what changes the half-made choice reaches the device.
    pub fn tap(&mut self, tap: Tap, rng: &mut impl Rng) {
        let plan = self.device().offer().and_then(|offer| offer.plan());
        if let (Tap::Confirm, Some(plan)) = (tap, plan) {
            self.verdict = Some((self.judge(plan), plan));
        } else if matches!(tap, Tap::Amend(_) | Tap::Confirm | Tap::Hide) {
            self.session.act(|device| device.tap(tap));
            self.session.settle(rng);
            self.verdict = None;
        }
    }

    pub fn hover(&mut self, option: Option<usize>) {
        self.session.act(|device| device.hover(option));
    }

    pub fn solve(&mut self, rng: &mut impl Rng) {
        let (seat, better) = (self.lesson.seat, self.lesson.mistake.better);
        self.tap(Tap::Hide, rng);
        self.session.act(|device| device.adopt(seat, better));
        self.verdict = Some((Verdict::Shown, better));
    }

    fn judge(&self, answer: Plan) -> Verdict {
        let mistake = &self.lesson.mistake;
        // The holds that gunpowder comes from are not weighed.
        let is_answer = |plan: Plan| {
            if let (Step::Powder(one), Step::Powder(other)) = (plan.step, answer.step) {
                one.total() == other.total()
            } else {
                plan == answer
            }
        };
        if is_answer(mistake.played) {
            return Verdict::Same;
        }
        match mistake.costs.iter().find(|&&(plan, _)| is_answer(plan)) {
            Some(&(_, cost)) if cost <= 0.0 => Verdict::Best,
            Some(&(_, cost)) if cost < mistake.cost => Verdict::Better,
            Some(_) | None => Verdict::NoBetter,
        }
    }
}
