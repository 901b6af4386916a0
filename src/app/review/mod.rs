//! The review of a finished game: its story, its replay, puzzles, and trying again.

mod lesson;
mod puzzle;
pub(super) mod scene;

use std::sync::Arc;

pub use lesson::Lesson;
use puzzle::Puzzle;
pub use puzzle::Verdict;

use super::context::Context;
use super::platform::{Alarm, Job};
use super::sitting::Sitting;
use super::{Effect, Focus, Next, Panel, Timer, games};
use crate::awaited::Awaited;
use crate::device::{Tap, tempo};
use crate::record::Record;
use crate::request::{Reply, Request};
use crate::review::{Analysis, Fortune, Moment, fortunes, moments};
use crate::rules::{Game, Seat, Step};
use crate::seat::Thing;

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
    pub sitting: Sitting,
    /// On a small screen, the whole chart is shown.
    pub zoomed_out: bool,
    /// A finished game has at least one.
    moments: Vec<Moment>,
    fortunes: [Fortune; Seat::MOST],
    /// The moment on show.
    at: usize,
    /// The choice on show, which may lie between two moments, with the game as it was then.
    mistake: Option<(Arc<Lesson>, Game)>,
    analysis: Awaited<Arc<Analysis>>,
    lessons: Vec<Arc<Lesson>>,
    turning_points: Vec<Arc<Lesson>>,
    /// A small screen shows the chart, and not the story.
    is_on_chart: bool,
    is_playing: bool,
    playing: Alarm<()>,
    puzzle: Option<Puzzle>,
}

impl Review {
    pub fn enter(sitting: Sitting) -> Self {
        let record = sitting.record();
        Self {
            zoomed_out: false,
            moments: moments(record.start(), &record.steps),
            fortunes: fortunes(record.start(), &record.steps),
            at: 0,
            mistake: None,
            analysis: Awaited::Working(0),
            lessons: Vec::new(),
            turning_points: Vec::new(),
            is_on_chart: false,
            is_playing: false,
            playing: Alarm::new(Timer::Review),
            puzzle: None,
            sitting,
        }
    }

    pub fn steer(&mut self, intent: ReviewIntent, cx: &mut Context) -> Option<Next> {
        let was_playing = self.is_playing;
        self.is_playing = false;
        match intent {
            ReviewIntent::GoTo(moment) => self.go_to(moment),
            ReviewIntent::ShowMistake(seat, index) => {
                self.show_mistake(self.lesson(seat, index)?);
                self.is_on_chart = true;
            }
            ReviewIntent::RetryMistake(seat, index) => {
                return Some(self.try_again(self.lesson(seat, index)?.mistake.steps, seat, cx));
            }
            ReviewIntent::Retry => {
                return self.new_try().map(|(steps, seat)| self.try_again(steps, seat, cx));
            }
            ReviewIntent::TogglePlay if was_playing => {}
            ReviewIntent::TogglePlay | ReviewIntent::Watch => {
                let is_at_the_end = self.at == self.last() && self.mistake.is_none();
                if intent == ReviewIntent::Watch || is_at_the_end {
                    self.go_to(0);
                }
                self.is_playing = true;
                self.is_on_chart = true;
            }
            ReviewIntent::ToStory => {
                self.show_story();
                cx.effects.push(Effect::Focus(Focus::Screen));
            }
            ReviewIntent::Puzzle(seat, index) => {
                self.puzzle =
                    Some(Puzzle::new(self.sitting.record(), self.lesson(seat, index)?, &mut cx.rng));
                cx.guard_choices();
            }
            ReviewIntent::Solve => self.puzzle.as_mut()?.solve(&mut cx.rng),
        }
        None
    }

    pub fn tap(&mut self, tap: Tap, cx: &mut Context) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.tap(tap, &mut cx.rng);
        }
    }

    pub fn hover(&mut self, option: Option<usize>) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.hover(option);
        }
    }

    pub fn pointing_at(&self, thing: Thing) -> Option<Tap> {
        self.puzzle.as_ref()?.device().pointing_at(thing)
    }

    pub fn run(&mut self, has_panel: bool, cx: &mut Context) {
        // Words need their time at any speed.
        let tempo = tempo(cx.saves.settings().speed).max(50);
        let time = if self.mistake.is_some() { ON_A_TURNING_POINT } else { ON_A_TURN * tempo / 100 };
        self.playing.follow((self.is_playing && !has_panel).then_some(()), time, &mut cx.effects);
    }

    pub fn ring(&mut self, timer: Timer) {
        if self.playing.has_rung(timer) {
            self.play_on();
        }
    }

    pub fn job(&self) -> Option<Job> {
        self.analysis.is_working().then_some(Job::Analysis)
    }

    pub fn request(record: &Record) -> Request {
        Request::Analyse { game: record.into(), scripted: games::steps_given(record) }
    }

    pub fn hear_analysis(&mut self, reply: Reply) {
        self.analysis = match reply {
            Reply::Progress(done) => Awaited::Working((100.0 * done) as u8),
            Reply::Analysis(analysis) => {
                self.lessons = lesson::lessons(self.sitting.record(), &analysis);
                self.turning_points = lesson::turning_points(&self.lessons, self.sitting.record().people());
                // Somebody who has begun to look round is left where they are.
                if let Some(first) = self.turning_points.first().filter(|_| !self.is_on_chart) {
                    self.show_mistake(first.clone());
                }
                Awaited::Done(Arc::new(analysis))
            }
            Reply::Failed | Reply::Step(_) | Reply::Hint(_) | Reply::Grades(_) | Reply::Par(_) => {
                Awaited::Failed
            }
        };
    }

    pub fn retry_analysis(&mut self) {
        self.analysis.retry();
    }

    /// In a puzzle, or where a small screen has left the story for the chart.
    pub fn hides_story(&self, cx: &Context) -> bool {
        self.puzzle.is_some() || self.is_on_chart && !cx.platform.display.is_large
    }

    pub fn show_story(&mut self) {
        self.is_on_chart = false;
        self.is_playing = false;
        self.puzzle = None;
    }

    fn last(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }

    fn lesson(&self, seat: Seat, index: usize) -> Option<Arc<Lesson>> {
        self.lessons.iter().find(|lesson| (lesson.seat, lesson.index) == (seat, index)).cloned()
    }

    fn moment_after(&self, steps: usize) -> usize {
        self.moments.partition_point(|moment| moment.steps <= steps)
    }

    fn go_to(&mut self, moment: usize) {
        self.at = moment.min(self.last());
        self.mistake = None;
        self.is_on_chart = true;
    }

    fn show_mistake(&mut self, lesson: Arc<Lesson>) {
        let (steps, next) = (lesson.mistake.steps, self.moment_after(lesson.mistake.steps));
        // A card belongs to the moment at which all are chosen, and any other choice to its turn.
        let is_card = matches!(lesson.mistake.played.step, Step::Morning(_) | Step::Play(_));
        self.at = if is_card { next.min(self.last()) } else { next.saturating_sub(1) };
        self.mistake = Some((lesson, self.sitting.record().branch(steps).game()));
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
    fn new_try(&self) -> Option<(usize, Seat)> {
        if let Some((lesson, _)) = &self.mistake {
            return Some((lesson.mistake.steps, lesson.seat));
        }
        let record = self.sitting.record();
        let moment = self.moments.get(self.at).filter(|_| self.at < self.last())?;
        Some((moment.retry_steps(&record.steps), record.people().iter().next().unwrap_or(Seat::FIRST)))
    }

    /// It asks first if the seat was a bot's.
    fn try_again(&self, steps: usize, seat: Seat, cx: &Context) -> Next {
        let record = self.sitting.record();
        let mut new_try = record.branch(steps).against_bots(seat);
        // Also a game that had no id stays one game to the logbook, and the review was a hint.
        new_try.id = Some(record.identity());
        new_try.hinted = true;
        if record.people().contains(seat) {
            games::begin(new_try, cx)
        } else {
            Next::OpenAbout(Panel::TakeSeat(seat), Box::new(new_try))
        }
    }
}
