//! The review of a finished game: its story, its replay, puzzles, and trying again.

mod lesson;
mod puzzle;

use std::sync::Arc;

pub use lesson::Lesson;
use puzzle::Puzzle;
pub use puzzle::Verdict;
use rand::Rng;

use super::guard::Area;
use super::tutorial::Tutorial;
use super::worker::Awaited;
use super::{App, Effect, Focus, Panel, Timer, pace};
use crate::record::Record;
use crate::request::{Reply, Request};
use crate::review::{Analysis, Fortune, Moment, fortunes, moments};
use crate::rules::{Game, Seat, Step};

/// How long a review that plays by itself stays on a turn and on a turning point, in milliseconds.
const ON_A_TURN: u32 = 2_400;
const ON_A_TURNING_POINT: u32 = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    /// To the moment with this number.
    GoTo(usize),
    /// To the choice in this place of a seat's list of mistakes.
    ShowMistake(Seat, usize),
    RetryMistake(Seat, usize),
    /// Try again from what is on show.
    Retry,
    /// Play by itself from what is on show, or stop.
    TogglePlay,
    /// Play by itself from the start.
    Watch,
    /// Leave the chart or a puzzle.
    ToStory,
    /// Set the mistake in this place of a seat's list as a puzzle.
    Puzzle(Seat, usize),
    Solve,
}

pub(super) struct Review {
    pub record: Record,
    /// A finished game has at least one.
    pub moments: Vec<Moment>,
    pub fortunes: [Fortune; Seat::MOST],
    pub at: usize,
    /// The choice on show, which may lie between two moments, with the game as it was then.
    pub mistake: Option<(Arc<Lesson>, Game)>,
    pub analysis: Awaited<Arc<Analysis>>,
    pub lessons: Vec<Arc<Lesson>>,
    pub turning_points: Vec<Arc<Lesson>>,
    /// A small screen shows the chart, and not the story.
    pub is_on_chart: bool,
    pub is_playing: bool,
    is_timed: bool,
    pub puzzle: Option<Puzzle>,
}

impl Review {
    pub fn new(record: Record) -> Self {
        let (start, steps) = (record.start(), &record.steps);
        let (moments, fortunes) = (moments(start, steps), fortunes(start, steps));
        let (at, mistake, lessons, turning_points, is_on_chart, is_playing, is_timed, puzzle) =
            Default::default();
        let analysis = Awaited::Working(0);
        Self {
            record,
            moments,
            fortunes,
            at,
            mistake,
            analysis,
            lessons,
            turning_points,
            is_on_chart,
            is_playing,
            is_timed,
            puzzle,
        }
    }

    pub fn request(&self) -> Request {
        Request::Analyse { game: (&self.record).into(), scripted: Tutorial::steps_dictated(&self.record) }
    }

    pub fn hear(&mut self, reply: Reply) {
        self.analysis = match reply {
            Reply::Progress(done) => Awaited::Working((100.0 * done) as u8),
            Reply::Analysis(analysis) => {
                self.lessons = lesson::lessons(&self.record, &analysis);
                self.turning_points = lesson::turning_points(&self.lessons, self.record.people());
                // Somebody who has begun to look round is left where they are.
                if let Some(first) = self.turning_points.first().filter(|_| !self.is_on_chart) {
                    self.show_mistake(first.clone());
                }
                Awaited::Done(Arc::new(analysis))
            }
            _ => Awaited::Failed,
        };
    }

    pub fn last(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }

    fn lesson(&self, seat: Seat, index: usize) -> Option<Arc<Lesson>> {
        self.lessons.iter().find(|lesson| (lesson.seat, lesson.index) == (seat, index)).cloned()
    }

    fn moment_after(&self, steps: usize) -> usize {
        self.moments.partition_point(|moment| moment.steps <= steps)
    }

    pub fn show_story(&mut self) {
        (self.is_on_chart, self.is_playing, self.puzzle) = (false, false, None);
    }

    fn go_to(&mut self, moment: usize) {
        (self.at, self.mistake, self.is_on_chart) = (moment.min(self.last()), None, true);
    }

    fn show_mistake(&mut self, lesson: Arc<Lesson>) {
        let (steps, next) = (lesson.mistake.steps, self.moment_after(lesson.mistake.steps));
        // A card belongs to the moment at which all are chosen, and any other choice to its turn.
        let is_card = matches!(lesson.mistake.played.step, Step::Morning(_) | Step::Play(_));
        self.at = if is_card { next.min(self.last()) } else { next.saturating_sub(1) };
        self.mistake = Some((lesson, self.record.branch(steps).game()));
    }

    /// To the next moment, or to a turning point before it.
    fn play_on(&mut self) {
        let (from, next) = match &self.mistake {
            Some((shown, _)) => (shown.mistake.steps + 1, self.moment_after(shown.mistake.steps)),
            None => (self.moments[self.at].steps, self.at + 1),
        };
        let between = from..self.moments.get(next).map_or(from, |moment| moment.steps);
        let ahead = self.turning_points.iter().filter(|lesson| between.contains(&lesson.mistake.steps));
        match ahead.min_by_key(|lesson| lesson.mistake.steps) {
            Some(lesson) => self.show_mistake(lesson.clone()),
            None => self.go_to(next),
        }
        self.is_playing = self.mistake.is_some() || self.at < self.last();
    }

    /// The steps that a new try from what is on show keeps, and the seat that the person takes in it.
    pub fn retry(&self) -> Option<(usize, Seat)> {
        if let Some((lesson, _)) = &self.mistake {
            return Some((lesson.mistake.steps, lesson.seat));
        }
        let moment = self.moments.get(self.at).filter(|_| self.at < self.last())?;
        Some((
            moment.retry_steps(&self.record.steps),
            self.record.people().iter().next().unwrap_or(Seat::FIRST),
        ))
    }
}

impl App {
    pub(super) fn steer_review(&mut self, intent: ReviewIntent, rng: &mut impl Rng) {
        let Some(review) = &mut self.review else { return };
        let (was_playing, mut retry) = (std::mem::take(&mut review.is_playing), None);
        match intent {
            ReviewIntent::GoTo(moment) => review.go_to(moment),
            ReviewIntent::ShowMistake(seat, index) => {
                review.lesson(seat, index).into_iter().for_each(|lesson| review.show_mistake(lesson));
                review.is_on_chart = true;
            }
            ReviewIntent::RetryMistake(seat, index) => {
                retry = review.lesson(seat, index).map(|lesson| (lesson.mistake.steps, seat));
            }
            ReviewIntent::Retry => retry = review.retry(),
            ReviewIntent::TogglePlay if was_playing => {}
            ReviewIntent::TogglePlay | ReviewIntent::Watch => {
                if intent == ReviewIntent::Watch || review.at == review.last() && review.mistake.is_none() {
                    review.go_to(0);
                }
                (review.is_playing, review.is_on_chart) = (true, true);
            }
            ReviewIntent::ToStory => {
                review.show_story();
                self.effects.push(Effect::Focus(Focus::Screen));
            }
            ReviewIntent::Puzzle(seat, index) => {
                review.puzzle =
                    review.lesson(seat, index).map(|lesson| Puzzle::new(&review.record, lesson, rng));
                self.guard.raise(Area::Choices, &mut self.effects);
            }
            ReviewIntent::Solve => review.puzzle.iter_mut().for_each(|puzzle| puzzle.solve(rng)),
        }
        let Some((steps, seat)) = retry else { return };
        let mut new_try = review.record.branch(steps).against_bots(seat);
        // Also a game that had no id stays one game to the logbook, and the review was a hint.
        (new_try.id, new_try.hinted) = (Some(review.record.identity()), true);
        if review.record.players().get(seat.index()).is_some_and(|player| player.bot.is_some()) {
            self.open(Panel::TakeSeat(seat));
            self.dialog.subject = Some(new_try);
        } else {
            self.begin(new_try);
        }
    }

    pub(super) fn play_review_on(&mut self) {
        if let Some(review) = self.review.as_mut().filter(|review| review.is_timed) {
            review.is_timed = false;
            review.play_on();
        }
    }

    pub(super) fn time_review(&mut self) {
        let Some(review) = &mut self.review else { return };
        let runs = review.is_playing && self.dialog.panel().is_none();
        if std::mem::replace(&mut review.is_timed, runs) != runs {
            // Words need their time at any speed.
            let tempo = pace::tempo(self.saves.settings().speed).max(50);
            let time = if review.mistake.is_some() { ON_A_TURNING_POINT } else { ON_A_TURN * tempo / 100 };
            self.effects.push(if runs {
                Effect::StartTimer(Timer::Review, time)
            } else {
                Effect::StopTimer(Timer::Review)
            });
        }
    }
}
