//! How long each event stays on show. Times are in milliseconds at normal speed.

use crate::record::{Player, Record};
use crate::rules::{Event, Heading, Island, Route};
use crate::saves::Speed;

const PER_SPACE: u32 = 260;
/// The time to notice that something can still be undone. It is the same at every speed.
const LAST_CHANCE: u32 = 1_500;

/// A brisk turn's animations, in percent of the usual.
const BRISK: u32 = 40;
/// However far a ship goes in a brisk turn, it sails no longer than this, before the tempo.
const BRISK_SAILING: u32 = 850;

/// The seconds that a seat is taken to add to a round, with its thinking and its battles.
const PERSONS_ROUND: u32 = 40;
const BOTS_ROUND: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub speed: Speed,
    /// Nothing out of the ordinary is happening in the turn of a ship that no person sails.
    pub is_brisk: bool,
}

impl Pace {
    /// The length of every animation, in percent of normal.
    pub fn tempo(self) -> u32 {
        if self.is_brisk { tempo(self.speed) * BRISK / 100 } else { tempo(self.speed) }
    }

    /// Before the tempo.
    pub fn sailing_time(self, route: Route) -> u32 {
        let time = sailing_time(route);
        if self.is_brisk { time.min(BRISK_SAILING) } else { time }
    }

    pub(super) fn time_on_show(self, event: Event, last_chance_to_undo: bool) -> u32 {
        let time = match event {
            Event::Sailed { route, .. } if self.is_brisk => self.sailing_time(route),
            Event::Paid { .. } if self.is_brisk => 650,
            _ => usual_time(event).unwrap_or(0),
        };
        (time * self.tempo() / 100).max(if last_chance_to_undo { LAST_CHANCE } else { 0 })
    }
}

pub(super) fn tempo(speed: Speed) -> u32 {
    match speed {
        Speed::Slow => 160,
        Speed::Normal => 100,
        Speed::Fast => 50,
        Speed::Instant => 0,
    }
}

fn sailing_time(route: Route) -> u32 {
    route.length() as u32 * if route.heading == Heading::FallBack { 3 * PER_SPACE / 2 } else { PER_SPACE }
}

/// Whether it is what happens in any turn.
pub(super) fn is_routine(event: Event) -> bool {
    matches!(
        event,
        Event::Revealed { .. }
            | Event::Loaded { .. }
            | Event::Paid { .. }
            | Event::Sailed { route: Route { heading: Heading::Forward | Heading::Backward, .. }, .. }
    )
}

/// `None` for an event that is not worth a frame.
pub(super) fn usual_time(event: Event) -> Option<u32> {
    Some(match event {
        Event::Drew { .. } | Event::Reshuffled { .. } | Event::Chose { .. } | Event::DicePlaced { .. } => {
            return None;
        }
        Event::Sailed { route, .. } => sailing_time(route) + 250,
        Event::Fired { .. } | Event::Sabre { again: false, .. } => 600,
        Event::Loaded { .. } | Event::Paid { .. } | Event::GhostStirs { .. } => 850,
        Event::Revealed { .. } | Event::Rolled { .. } | Event::Threw { .. } | Event::Attacked { .. } => 1_100,
        Event::Finished { .. } | Event::Short { .. } | Event::Found { .. } => 1_900,
        _ => 1_400,
    })
}

/// About how long a race on `island` takes, to the nearest five minutes.
pub(super) fn minutes(island: &Island, race: &Record) -> u32 {
    let seconds = |player: &Player| if player.bot.is_some() { BOTS_ROUND } else { PERSONS_ROUND };
    let round: u32 = race.players().iter().map(seconds).sum();
    5 * ((u32::from(island.data.measured.rounds) * round + 150) / 300).max(1)
}
