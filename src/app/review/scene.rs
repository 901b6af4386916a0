//! The scene of a finished game under review. It has no secrets left, so every card is open.

use std::sync::Arc;

use super::{Lesson, Puzzle, Review, Verdict};
use crate::app::context::Context;
use crate::app::play::board::{Activity, Board};
use crate::app::play::scene::PlayScene;
use crate::awaited::Awaited;
use crate::bots::Plan;
use crate::device::Pace;
use crate::review::{Analysis, Fortune, Moment};
use crate::rules::{Event, Phase, Seat, Spaces};
use crate::seat::Leg;
use crate::table::Entry;
use crate::text::Crew;

#[derive(Clone)]
pub struct ReviewScene {
    pub board: Board,
    /// The moment on show, and the last one.
    pub at: usize,
    pub last: usize,
    /// The first moments of the round before or of this one, and of the next.
    pub round_back: usize,
    pub round_on: usize,
    /// What happened since the moment before.
    pub story: Vec<Entry>,
    /// The moves among that, unless a mistake is on show.
    pub wakes: Vec<Leg>,
    pub mistake: Option<Arc<Lesson>>,
    /// Every listed mistake, by seat, and the three of them that the story tells.
    pub lessons: Vec<Arc<Lesson>>,
    pub turning_points: Vec<Arc<Lesson>>,
    /// It takes the whole screen while it is set.
    pub puzzle: Option<PuzzleScene>,
    pub is_on_chart: bool,
    pub is_playing: bool,
    /// The seat that a new try from here is played in, unless the game ends here.
    pub retry_as: Option<Seat>,
    pub analysis: Awaited<Arc<Analysis>>,
    pub is_late: bool,
    /// For each moment, whether it had a battle and whether a treasure.
    pub marks: Vec<[bool; 2]>,
    pub fortunes: [Fortune; Seat::MOST],
}

#[derive(Clone)]
pub struct PuzzleScene {
    /// The question, as in a game.
    pub play: PlayScene,
    pub lesson: Arc<Lesson>,
    /// How many that seat has.
    pub count: usize,
    pub verdict: Option<(Verdict, Plan)>,
}

impl Review {
    pub fn scene(&self, cx: &Context) -> ReviewScene {
        let (at, last, moment) = (self.at, self.last(), &self.moments[self.at]);
        let round = |index: usize| self.moments[index].game.race().round;
        let starts_round = |&index: &usize| index == 0 || round(index) != round(index - 1);
        let told = moment.events.iter().filter(|event| !matches!(event, Event::Chose { .. }));
        ReviewScene {
            board: self.board(moment, cx),
            at,
            last,
            round_back: (0..at).rfind(starts_round).unwrap_or(0),
            round_on: (at + 1..last).find(starts_round).unwrap_or(last),
            story: told.filter_map(|&event| Entry::of(event, moment.game.race())).collect(),
            wakes: if self.mistake.is_some() { Vec::new() } else { wakes(moment) },
            mistake: self.mistake.as_ref().map(|(lesson, _)| lesson.clone()),
            lessons: self.lessons.clone(),
            turning_points: self.turning_points.clone(),
            puzzle: self.puzzle.as_ref().map(|puzzle| self.puzzle_scene(puzzle, cx)),
            is_on_chart: self.is_on_chart,
            is_playing: self.is_playing,
            retry_as: self.new_try().map(|(_, seat)| seat),
            analysis: self.analysis.clone(),
            is_late: cx.worker.is_late(),
            marks: self.moments.iter().map(|moment| [moment.has_battle(), moment.has_treasure()]).collect(),
            fortunes: self.fortunes,
        }
    }

    fn board(&self, moment: &Moment, cx: &Context) -> Board {
        let game = self.mistake.as_ref().map_or(&moment.game, |(_, game)| game);
        let race = *game.race();
        Board {
            crew: Arc::new(Crew::new(self.sitting.record(), cx.text())),
            race,
            active: race.acting_ship().or(moment.events.iter().rev().find_map(|event| event.parties().0)),
            frame: None,
            offer: None,
            landings: Spaces::NONE,
            activities: std::array::from_fn(|seat| Activity::in_race(&race, Seat::new(seat)?)),
            open_cards: std::array::from_fn(|seat| Some(game.secrets(Seat::new(seat)?).into())),
            pace: Pace { speed: cx.saves.settings().speed, is_brisk: false },
            zoomed_out: self.zoomed_out,
        }
    }

    fn puzzle_scene(&self, puzzle: &Puzzle, cx: &Context) -> PuzzleScene {
        let lesson = &puzzle.lesson;
        let mut play = PlayScene::of(puzzle.device(), lesson.mistake.steps, self.zoomed_out, cx);
        // An answer is only judged, and the ships are those of the game: its people are not shown as bots.
        play.is_final = false;
        play.board.crew = Arc::new(Crew::new(self.sitting.record(), cx.text()));
        PuzzleScene {
            play,
            lesson: lesson.clone(),
            count: self.lessons.iter().filter(|other| other.seat == lesson.seat).count(),
            verdict: puzzle.verdict,
        }
    }
}

fn wakes(moment: &Moment) -> Vec<Leg> {
    let wake = |event: &Event| {
        let Event::Sailed { route, .. } = *event else { return None };
        Some(Leg { phase: Phase::Morning, route })
    };
    moment.events.iter().filter_map(wake).collect()
}
