//! The scene of a finished game under review. It has no secrets left, so every card is open.

use std::sync::Arc;

use super::{Activity, Board, Play};
use crate::app::{App, Awaited, Entry, Lesson, Pace, Verdict, review};
use crate::bots::Plan;
use crate::review::{Analysis, Fortune};
use crate::rules::{Event, Phase, Seat};
use crate::seat::Leg;
use crate::text::Crew;

pub struct Review {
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
    pub puzzle: Option<Puzzle>,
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

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub lesson: Arc<Lesson>,
    /// How many that seat has.
    pub count: usize,
    pub verdict: Option<(Verdict, Plan)>,
}

impl App {
    /// A puzzle has the board, and a question as in a game.
    pub(super) fn review_scenes(
        &self,
        state: &review::Review,
        crew: Arc<Crew>,
        zoomed_out: bool,
    ) -> Option<(Board, Option<Play>, Review)> {
        let pace = Pace { speed: self.saves.settings().speed, is_brisk: false };
        let (board, review) = replay(state, crew.clone(), pace, zoomed_out, self.worker.is_late())?;
        let Some(puzzle) = &state.puzzle else { return Some((board, None, review)) };
        let (board, play) = self.play_scenes(&puzzle.sitting, crew);
        Some((Board { zoomed_out, ..board }, Some(Play { is_final: false, ..play }), review))
    }
}

fn replay(
    state: &review::Review,
    crew: Arc<Crew>,
    pace: Pace,
    zoomed_out: bool,
    is_late: bool,
) -> Option<(Board, Review)> {
    let (at, last, moments) = (state.at, state.last(), &state.moments);
    let moment = moments.get(at)?;
    let (mistake, game) = state.mistake.clone().unzip();
    let game = game.unwrap_or(moment.game);
    let race = *game.race();
    let board = Board {
        crew,
        race,
        active: race.acting_ship().or(moment.events.iter().rev().find_map(|event| event.parties().0)),
        frame: None,
        offer: None,
        landings: Default::default(),
        activities: std::array::from_fn(|seat| Activity::in_race(&race, Seat::new(seat)?)),
        open_cards: std::array::from_fn(|seat| Some(game.secrets(Seat::new(seat)?).into())),
        pace,
        zoomed_out,
    };
    let sailed = |event: &Event| {
        if let Event::Sailed { route, .. } = *event {
            Some(Leg { phase: Phase::Morning, route })
        } else {
            None
        }
    };
    let puzzle = state.puzzle.as_ref().map(|puzzle| Puzzle {
        lesson: puzzle.lesson.clone(),
        count: state.lessons.iter().filter(|lesson| lesson.seat == puzzle.lesson.seat).count(),
        verdict: puzzle.verdict,
    });
    let round = |index: usize| moments[index].game.race().round;
    let starts_round = |&index: &usize| index == 0 || round(index) != round(index - 1);
    let told = moment.events.iter().filter(|event| !matches!(event, Event::Chose { .. }));
    let review = Review {
        at,
        last,
        round_back: (0..at).rfind(starts_round).unwrap_or(0),
        round_on: (at + 1..last).find(starts_round).unwrap_or(last),
        story: told.filter_map(|&event| Entry::of(event, moment.game.race())).collect(),
        wakes: moment.events.iter().filter_map(sailed).filter(|_| mistake.is_none()).collect(),
        mistake,
        lessons: state.lessons.clone(),
        turning_points: state.turning_points.clone(),
        puzzle,
        is_on_chart: state.is_on_chart,
        is_playing: state.is_playing,
        retry_as: state.retry().map(|(_, seat)| seat),
        analysis: state.analysis.clone(),
        is_late,
        marks: moments.iter().map(|moment| [moment.has_battle(), moment.has_treasure()]).collect(),
        fortunes: state.fortunes,
    };
    Some((board, review))
}
