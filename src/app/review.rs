//! The review of a finished game: how far its replay has got, its analysis, and trying again.

use std::sync::Arc;

use super::tutorial::Tutorial;
use super::worker::Awaited;
use super::{App, Panel};
use crate::record::Record;
use crate::request::{Reply, Request};
use crate::review::{Analysis, Fortune, Mistake, Moment, fortunes, moments};
use crate::rules::{Game, Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    /// To the moment with this number.
    GoTo(usize),
    /// To the choice in this place of a seat's list of mistakes.
    ShowMistake(Seat, usize),
    RetryMistake(Seat, usize),
    /// Try again from what is on show.
    Retry,
}

pub(super) struct Review {
    pub record: Record,
    /// A finished game has at least one.
    pub moments: Vec<Moment>,
    pub fortunes: [Fortune; Seat::MOST],
    pub at: usize,
    /// The choice on show, which may lie between two moments, with the game as it was then.
    pub mistake: Option<(Seat, Mistake, Game)>,
    pub analysis: Awaited<Arc<Analysis>>,
}

impl Review {
    pub fn new(record: Record) -> Self {
        let (start, steps) = (record.start(), &record.steps);
        let (moments, fortunes) = (moments(start, steps), fortunes(start, steps));
        Self { record, moments, fortunes, at: 0, mistake: None, analysis: Awaited::Working(0) }
    }

    pub fn request(&self) -> Request {
        let record = &self.record;
        let (players, scripted) = (record.players().len(), Tutorial::steps_dictated(record));
        Request::Analyse { players, options: record.options(), steps: record.steps.clone(), scripted }
    }

    pub fn hear(&mut self, reply: Reply) {
        self.analysis = match reply {
            Reply::Progress(done) => Awaited::Working((100.0 * done) as u8),
            Reply::Analysis(analysis) => Awaited::Done(Arc::new(analysis)),
            _ => Awaited::Failed,
        };
    }

    pub fn last(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }

    fn mistake(&self, seat: Seat, index: usize) -> Option<Mistake> {
        let Awaited::Done(analysis) = &self.analysis else { return None };
        analysis.assessments.get(seat.index())?.mistakes.get(index).copied()
    }

    fn show_mistake(&mut self, seat: Seat, mistake: Mistake) {
        let next = self.moments.partition_point(|moment| moment.steps <= mistake.steps);
        // A card belongs to the moment at which all are chosen, and any other choice to its turn.
        let is_card = matches!(mistake.played.step, Step::Morning(_) | Step::Play(_));
        self.at = if is_card { next.min(self.last()) } else { next.saturating_sub(1) };
        self.mistake = Some((seat, mistake, self.record.branch(mistake.steps).game()));
    }

    /// The steps that a new try from what is on show keeps, and the seat that the person takes in it.
    pub fn retry(&self) -> Option<(usize, Seat)> {
        if let Some((seat, mistake, _)) = self.mistake {
            return Some((mistake.steps, seat));
        }
        let person = self.record.players().iter().position(|player| player.bot.is_none()).and_then(Seat::new);
        let moment = self.moments.get(self.at).filter(|_| self.at < self.last())?;
        Some((moment.retry_steps(&self.record.steps), person.unwrap_or(Seat::FIRST)))
    }
}

impl App {
    pub(super) fn steer_review(&mut self, intent: ReviewIntent) {
        let Some(review) = &mut self.review else { return };
        let mut retry = None;
        match intent {
            ReviewIntent::GoTo(moment) => (review.at, review.mistake) = (moment.min(review.last()), None),
            ReviewIntent::ShowMistake(seat, index) => {
                review
                    .mistake(seat, index)
                    .into_iter()
                    .for_each(|mistake| review.show_mistake(seat, mistake));
            }
            ReviewIntent::RetryMistake(seat, index) => {
                retry = review.mistake(seat, index).map(|mistake| (mistake.steps, seat));
            }
            ReviewIntent::Retry => retry = review.retry(),
        }
        let Some((steps, seat)) = retry else { return };
        let new_try = review.record.branch(steps).against_bots(seat);
        if review.record.players().get(seat.index()).is_some_and(|player| player.bot.is_some()) {
            self.open(Panel::TakeSeat(seat));
            self.dialog.subject = Some(new_try);
        } else {
            self.begin(new_try);
        }
    }
}
