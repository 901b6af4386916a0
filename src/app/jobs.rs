//! What the worker should be doing, and what becomes of its replies.

use rand::Rng;

use super::play::Sitting;
use super::worker::{Awaited, Job};
use super::{App, Screen};
use crate::bots::{self, Seeded};
use crate::daily::BOTS_SEED;
use crate::record::Level;
use crate::request::{Reply, Request};
use crate::rules::View;
use crate::seat::Advice;

impl App {
    pub(super) fn employ_worker(&mut self, is_running: bool, rng: &mut Seeded) {
        let job = self.next_job(is_running);
        if job == self.worker.job() {
            return;
        }
        self.worker.cancel(&mut self.effects);
        if let Some((job, request)) = job.and_then(|job| Some((job, self.request_for(job, rng)?))) {
            self.worker.ask(job, &request, &mut self.effects);
        }
    }

    fn next_job(&mut self, is_running: bool) -> Option<Job> {
        let sitting = self.sitting.as_ref();
        let has_seed = sitting.is_some_and(|sitting| sitting.session.table().record().seed.is_some());
        let is_stalled = sitting.is_some_and(|sitting| sitting.is_stalled);
        let lacks_par = has_seed && sitting.is_some_and(|sitting| sitting.par.is_working());
        match self.screen {
            Screen::Play => {
                let session = self.session()?;
                let bots_turn = session.bots_turn().filter(|_| is_running && !is_stalled);
                session.awaits_hint().map(Job::Hint).or(bots_turn.map(if has_seed {
                    Job::OwnMove
                } else {
                    Job::Move
                }))
            }
            Screen::Review if self.review.as_ref()?.analysis.is_working() => Some(Job::Analysis),
            Screen::Results if lacks_par => Some(Job::Par),
            _ => self.keeper.next_to_grade().map(Job::Grade),
        }
    }

    fn request_for(&self, job: Job, rng: &mut Seeded) -> Option<Request> {
        let table = self.sitting.as_ref().map(|sitting| sitting.session.table());
        Some(match job {
            Job::Move(view) => {
                Request::Choose { view, level: table?.bot(view.seat())?, seed: rng.next_u64() }
            }
            Job::OwnMove(view) => Request::Choose { view, level: table?.bot(view.seat())?, seed: BOTS_SEED },
            Job::Hint(view) => Request::Hint { view },
            Job::Analysis => self.review.as_ref()?.request(),
            Job::Par => Request::Par { seed: table?.record().seed.clone()? },
            Job::Grade(_) => self.keeper.request()?,
        })
    }

    pub(super) fn hear_worker(&mut self, job: Job, reply: Reply, rng: &mut Seeded) {
        match (job, reply, &mut self.sitting) {
            (Job::Grade(key), reply, _) => self.hear_grades(key, &reply),
            (Job::Analysis, reply, _) => self.review.iter_mut().for_each(|review| review.hear(reply.clone())),
            (_, _, None) | (Job::Par, Reply::Progress(_), _) => {}
            (Job::Move(view), reply, Some(sitting)) => sitting.move_bot(&view, &reply, rng),
            (Job::OwnMove(view), reply, Some(Sitting { session, is_stalled, .. })) => {
                *is_stalled = !matches!(reply, Reply::Step(step) if session.take_bots_step(&view, step));
            }
            (Job::Hint(view), reply, Some(sitting)) => {
                let advice = if let Reply::Hint(ranking) = reply { Advice::new(view, ranking) } else { None };
                sitting.session.hear_advice(view.seat(), advice);
            }
            (Job::Par, Reply::Par(finish), Some(sitting)) => sitting.par = Awaited::Done(finish),
            (Job::Par, _, Some(sitting)) => sitting.par = Awaited::Failed,
        }
    }

    /// Starts again whatever has failed or is late.
    pub(super) fn retry(&mut self) {
        self.worker.start_afresh(&mut self.effects);
        self.review.iter_mut().for_each(|review| review.analysis.retry());
        if let Some(sitting) = &mut self.sitting {
            sitting.is_stalled = false;
            sitting.par.retry();
            sitting.session.hints.iter_mut().for_each(|hint| hint.advice.retry());
        }
    }
}

impl Sitting {
    /// With no good reply, the page chooses as a deckhand.
    fn move_bot(&mut self, view: &View, reply: &Reply, rng: &mut Seeded) {
        let session = &mut self.session;
        let has_thought = matches!(*reply, Reply::Step(step) if session.take_bots_step(view, step));
        self.bots_are_simple = !has_thought && session.table().bot(view.seat()) != Some(Level::Deckhand);
        if !has_thought && let Some(step) = bots::deckhand(view, rng.next_u64()) {
            session.take_bots_step(view, step);
        }
    }
}
