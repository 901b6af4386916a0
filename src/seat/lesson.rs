//! Which subjects a person has just met. It reads only what everybody has seen, so a lesson tells no secret.

use crate::rules::{Awaiting, Event, Race, Seat, Site};
use crate::saves::Subject;
use crate::table::Entry;

/// A turn can bring several. One that has to wait is taught in the round after.
const MOST_PRESSING_FIRST: [Subject; 6] = [
    Subject::Shortage,
    Subject::Battle,
    Subject::FullHolds,
    Subject::Lair,
    Subject::Treasure,
    Subject::Price,
];
const ROUNDS_REMEMBERED: usize = 2;

/// What `seat` is in the middle of, and then what it has met with its last cards.
pub fn subjects_met(seat: Seat, race: &Race, log: &[Entry]) -> Vec<Subject> {
    let events: Vec<_> = log.iter().filter_map(|entry| entry.event()).collect();
    let rounds = events.rsplit(|&event| event == Event::Chose { seat, card: None }).take(ROUNDS_REMEMBERED);
    let met: Vec<_> = rounds.flatten().filter_map(|&event| subject_of(event, seat, race)).collect();
    let lately = MOST_PRESSING_FIRST.into_iter().filter(|subject| met.contains(subject));
    subject_at_hand(seat, race).into_iter().chain(lately).collect()
}

fn subject_at_hand(seat: Seat, race: &Race) -> Option<Subject> {
    let is_asked = race.acting_ship() == Some(seat);
    if is_asked && matches!(race.awaiting, Awaiting::Dump { .. }) {
        Some(Subject::FullHolds)
    } else if is_asked && matches!(race.awaiting, Awaiting::Pay { .. }) {
        Some(Subject::Price)
    } else if is_asked && race.awaiting == Awaiting::Attack {
        Some(Subject::Battle)
    } else {
        let battle = race.battle?;
        [battle.attacker.ship, battle.defender.ship].contains(&seat).then_some(Subject::Battle)
    }
}

fn subject_of(event: Event, seat: Seat, race: &Race) -> Option<Subject> {
    if !event.concerns(seat) {
        return None;
    }
    match event {
        Event::Paid { .. } => Some(Subject::Price),
        Event::Short { .. } => Some(Subject::Shortage),
        Event::Attacked { .. } => Some(Subject::Battle),
        Event::Dumped { .. } | Event::NotLoaded { .. } => Some(Subject::FullHolds),
        Event::Sailed { route, .. } if race.track().site(route.to) == Site::Lair => Some(Subject::Lair),
        Event::Found { .. } | Event::Seized { .. } | Event::Cursed { .. } => Some(Subject::Treasure),
        Event::FirstCaptain { .. }
        | Event::Reshuffled { .. }
        | Event::Drew { .. }
        | Event::Rolled { .. }
        | Event::DicePlaced { .. }
        | Event::Chose { .. }
        | Event::Revealed { .. }
        | Event::GhostStirs { .. }
        | Event::Loaded { .. }
        | Event::Sailed { .. }
        | Event::Finished { .. }
        | Event::Fired { .. }
        | Event::Threw { .. }
        | Event::Sabre { .. }
        | Event::Won { .. }
        | Event::Tied { .. }
        | Event::Plundered { .. }
        | Event::Spared { .. }
        | Event::Ended => None,
    }
}

/// What somebody who asks for help now most likely wants to know.
pub fn subject_for_help(seat: Seat, race: &Race) -> Subject {
    subject_at_hand(seat, race).unwrap_or(if matches!(race.awaiting, Awaiting::Roll | Awaiting::Morning) {
        Subject::Dice
    } else if matches!(race.awaiting, Awaiting::Play { .. }) {
        Subject::Card
    } else {
        Subject::Goal
    })
}
