//! A mistake set again as a puzzle: the same question at a table of its own, where an answer is only judged.

use std::sync::Arc;

use rand::Rng;

use super::Lesson;
use crate::app::play::{Keeping, Sitting};
use crate::app::session::{Session, Tap};
use crate::bots::Plan;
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

pub(in crate::app) struct Puzzle {
    pub lesson: Arc<Lesson>,
    pub sitting: Sitting,
    /// With the answer that it is on.
    pub verdict: Option<(Verdict, Plan)>,
}

impl Puzzle {
    pub fn new(record: &Record, lesson: Arc<Lesson>, rng: &mut impl Rng) -> Self {
        let mut record = record.branch(lesson.mistake.steps).against_bots(lesson.seat);
        (record.hints, record.seating) = (false, Seating::Pass);
        let mut session = Session::new(record, None);
        session.tap(Tap::Skip);
        session.settle(rng);
        let mut sitting = Sitting::new(session, Keeping::Shelved);
        sitting.questions = lesson.mistake.steps;
        Self { lesson, sitting, verdict: None }
    }

    pub fn tap(&mut self, tap: Tap, rng: &mut impl Rng) {
        let session = &mut self.sitting.session;
        match (tap, session.offer().and_then(|offer| offer.plan())) {
            (Tap::Confirm, Some(plan)) => self.verdict = Some((self.judge(plan), plan)),
            (Tap::Amend(_) | Tap::Confirm | Tap::Hide, _) => {
                session.tap(tap);
                session.settle(rng);
                self.verdict = None;
            }
            _ => {}
        }
    }

    pub fn solve(&mut self, rng: &mut impl Rng) {
        self.tap(Tap::Hide, rng);
        self.sitting.session.adopt(self.lesson.seat, self.lesson.mistake.better);
        self.verdict = Some((Verdict::Shown, self.lesson.mistake.better));
    }

    fn judge(&self, answer: Plan) -> Verdict {
        let mistake = &self.lesson.mistake;
        // The holds that gunpowder comes from are not weighed.
        let is_answer = |plan: Plan| match (plan.step, answer.step) {
            (Step::Powder(one), Step::Powder(other)) => one.total() == other.total(),
            _ => plan == answer,
        };
        match mistake.costs.iter().find(|&&(plan, _)| is_answer(plan)) {
            _ if is_answer(mistake.played) => Verdict::Same,
            Some(&(_, cost)) if cost <= 0.0 => Verdict::Best,
            Some(&(_, cost)) if cost < mistake.cost => Verdict::Better,
            _ => Verdict::NoBetter,
        }
    }
}
