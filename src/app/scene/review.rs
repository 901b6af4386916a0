//! The scene of a finished game under review. It has no secrets left, so every card is open.

use std::sync::Arc;

use super::{Activity, Board};
use crate::app::{Awaited, Entry, Pace, review};
use crate::review::{Analysis, Fortune, Mistake};
use crate::rules::{Event, Seat};
use crate::saves::Speed;
use crate::seat::{Offer, SeatScreen};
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
    pub mistake: Option<ShownMistake>,
    /// The seat that a new try from here is played in, unless the game ends here.
    pub retry_as: Option<Seat>,
    pub analysis: Awaited<Arc<Analysis>>,
    pub is_late: bool,
    /// For each moment, whether it had a battle and whether a treasure.
    pub marks: Vec<[bool; 2]>,
    pub fortunes: [Fortune; Seat::MOST],
}

#[derive(Clone, PartialEq)]
pub struct ShownMistake {
    pub mistake: Mistake,
    /// The question that the player had.
    pub offer: Offer,
}

pub(super) fn scenes(
    state: &review::Review,
    crew: Arc<Crew>,
    speed: Speed,
    zoomed_out: bool,
    is_late: bool,
) -> Option<(Board, Review)> {
    let (at, last, moments) = (state.at, state.last(), &state.moments);
    let moment = moments.get(at)?;
    let game = state.mistake.as_ref().map_or(&moment.game, |(.., game)| game);
    let race = *game.race();
    let mistake = state.mistake.and_then(|(seat, mistake, _)| {
        Some(ShownMistake { mistake, offer: SeatScreen::new(game.view(seat), None).offer? })
    });
    let board = Board {
        crew,
        race,
        active: race.acting_ship(),
        frame: None,
        offer: None,
        landings: mistake.iter().flat_map(|shown| shown.offer.landings()).collect(),
        activities: std::array::from_fn(|seat| Activity::in_race(&race, Seat::new(seat)?)),
        open_cards: std::array::from_fn(|seat| Some(game.secrets(Seat::new(seat)?).into())),
        pace: Pace { speed, is_brisk: false },
        zoomed_out,
    };
    let round = |index: usize| moments[index].game.race().round;
    let starts_round = |&index: &usize| index == 0 || round(index) != round(index - 1);
    let told = moment.events.iter().filter(|event| !matches!(event, Event::Chose { .. }));
    let review = Review {
        at,
        last,
        round_back: (0..at).rfind(starts_round).unwrap_or(0),
        round_on: (at + 1..last).find(starts_round).unwrap_or(last),
        story: told.filter_map(|&event| Entry::of(event, moment.game.race())).collect(),
        mistake,
        retry_as: state.retry().map(|(_, seat)| seat),
        analysis: state.analysis.clone(),
        is_late,
        marks: moments.iter().map(|moment| [moment.has_battle(), moment.has_treasure()]).collect(),
        fortunes: state.fortunes,
    };
    Some((board, review))
}
