//! A mistake as it is shown: its question, the played and the better route, and the reason.

use std::sync::Arc;

use crate::record::Record;
use crate::review::{Analysis, Mistake};
use crate::rules::{Event, Race, Replay, Seat, Seats, Step};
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

/// By seat, and the costliest first.
pub(super) fn lessons(record: &Record, analysis: &Analysis) -> Vec<Arc<Lesson>> {
    let mut lessons = Vec::new();
    for (seat, assessment) in record.start().race().players().iter().zip(&analysis.assessments) {
        for (index, mistake) in assessment.mistakes.iter().cloned().enumerate() {
            let view = record.branch(mistake.steps).game().view(seat);
            let is_course = mistake.played.step.sets_course();
            let played =
                view.race().acting_ship().filter(|_| is_course).map(|ship| route(record, &mistake, ship));
            let reason = Reason::between(&view, mistake.better, mistake.played);
            lessons.push(Arc::new(Lesson { seat, index, mistake, race: *view.race(), reason, played }));
        }
    }
    lessons
}

/// The moves that `ship` made from this choice to the end of its round.
fn route(record: &Record, mistake: &Mistake, ship: Seat) -> Vec<Leg> {
    let (start, mut legs) = (record.branch(mistake.steps).game(), Vec::new());
    let later = record.steps.get(mistake.steps..).unwrap_or_default();
    let round = later.iter().take_while(|step| !matches!(step, Step::Roll(_))).count();
    Replay::new(start, &later[..round]).run(|_, event, race| match event.seen_by(None) {
        Event::Sailed { ship: mover, route } if mover == ship => {
            legs.push(Leg { phase: race.turn.phase, route })
        }
        _ => {}
    });
    legs
}

/// The costliest choices, in the order of the game. A bot's follow only if the people have made too few.
pub(super) fn turning_points(lessons: &[Arc<Lesson>], people: Seats) -> Vec<Arc<Lesson>> {
    let weight = |lesson: &Lesson| (people.contains(lesson.seat), lesson.mistake.cost);
    let mut story: Vec<Arc<Lesson>> = Vec::new();
    for lesson in lessons {
        let key = |it: &Lesson| (weight(it), it.mistake.steps);
        if lessons.iter().filter(|other| key(other) > key(lesson)).count() < TURNING_POINTS {
            let place = |it: &Lesson| (!people.contains(it.seat), it.mistake.steps);
            story.insert(story.partition_point(|it| place(it) < place(lesson)), lesson.clone());
        }
    }
    story
}
