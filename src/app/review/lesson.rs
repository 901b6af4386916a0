//! A mistake as it is shown: its question, the played and the better route, and the reason.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::record::Record;
use crate::review::{Analysis, Mistake};
use crate::rules::{Event, Game, Race, Replay, Seat, Seats, Space, Step};
use crate::seat::{Leg, Reason};

const TURNING_POINTS: usize = 3;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub seat: Seat,
    /// Its place among that seat's mistakes.
    pub index: usize,
    pub mistake: Mistake,
    /// As it stood at that choice.
    pub race: Race,
    /// It has the better route.
    pub reason: Reason,
    /// For a card or a lane: where the ship then really went.
    pub played: Option<Vec<Leg>>,
}

impl Lesson {
    /// Where the ship lay that the choice was made for.
    pub fn start(&self) -> Space {
        self.race[self.race.acting_ship().unwrap_or(self.seat)].place.space
    }
}

/// By seat, and the costliest first.
pub(super) fn lessons(record: &Record, analysis: &Analysis) -> Vec<Arc<Lesson>> {
    let mut lessons = Vec::new();
    for (seat, assessment) in record.start().race().players().iter().zip(&analysis.assessments) {
        for (index, mistake) in assessment.mistakes.iter().cloned().enumerate() {
            let game = record.branch(mistake.steps).game();
            let view = game.view(seat);
            let later = record.steps.get(mistake.steps..).unwrap_or_default();
            let ship = game.race().acting_ship().filter(|_| mistake.played.step.sets_course());
            let played = ship.map(|ship| route(game, later, ship));
            let reason = Reason::between(&view, mistake.better, mistake.played, mistake.causes);
            lessons.push(Arc::new(Lesson { seat, index, mistake, race: *view.race(), reason, played }));
        }
    }
    lessons
}

/// The moves that `ship` made in the `later` steps, from `start` to the end of that round.
fn route(start: Game, later: &[Step], ship: Seat) -> Vec<Leg> {
    let mut legs = Vec::new();
    let round = later.iter().take_while(|step| !matches!(step, Step::Roll(_))).count();
    Replay::new(start, &later[..round]).run(|_, event, race| {
        if let Event::Sailed { ship: mover, route } = event.seen_by(None)
            && mover == ship
        {
            legs.push(Leg { phase: race.turn.phase, route });
        }
    });
    legs
}

/// The costliest choices, in the order of the game. A bot's follow only if the people have made too few.
pub(super) fn turning_points(lessons: &[Arc<Lesson>], people: Seats) -> Vec<Arc<Lesson>> {
    let weight = |lesson: &Lesson| (people.contains(lesson.seat), lesson.mistake.cost, lesson.mistake.steps);
    let mut story = lessons.to_vec();
    story.sort_by(|one, other| weight(other).partial_cmp(&weight(one)).unwrap_or(Ordering::Equal));
    story.truncate(TURNING_POINTS);
    story.sort_by_key(|lesson| (!people.contains(lesson.seat), lesson.mistake.steps));
    story
}
