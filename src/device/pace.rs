//! How long each event stays on show. Times are in milliseconds at normal speed.

use crate::rules::{Event, Heading, Route};
use crate::saves::Speed;

const PER_SPACE: u32 = 260;
/// The time to notice that something can still be undone. It is the same at every speed.
pub const LAST_CHANCE: u32 = 1_500;

/// A brisk turn's animations, in percent of the usual.
const BRISK: u32 = 40;
/// However far a ship goes in a brisk turn, it sails no longer than this, before the tempo.
const BRISK_SAILING: u32 = 850;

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

    pub fn time_on_show(self, event: Event, last_chance_to_undo: bool) -> u32 {
        let usual = usual_time(event).unwrap_or(0);
        let time = if self.is_brisk { self.brisk_time(event).unwrap_or(usual) } else { usual };
        (time * self.tempo() / 100).max(if last_chance_to_undo { LAST_CHANCE } else { 0 })
    }

    /// The two events that are cut short in a brisk turn, before the tempo.
    fn brisk_time(self, event: Event) -> Option<u32> {
        if let Event::Sailed { route, .. } = event {
            return Some(self.sailing_time(route));
        }
        matches!(event, Event::Paid { .. }).then_some(650)
    }
}

/// The length of every animation, in percent of normal.
pub fn tempo(speed: Speed) -> u32 {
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
pub fn is_routine(event: Event) -> bool {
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
        Event::FirstCaptain { .. }
        | Event::NotLoaded { .. }
        | Event::Dumped { .. }
        | Event::Sabre { again: true, .. }
        | Event::Won { .. }
        | Event::Tied { .. }
        | Event::Plundered { .. }
        | Event::Seized { .. }
        | Event::Cursed { .. }
        | Event::Spared { .. }
        | Event::Ended => 1_400,
    })
}
