//! How long each event stays on show. Times are in milliseconds at normal speed.

use crate::rules::{Event, Heading};
use crate::saves::Speed;

const PER_SPACE: u32 = 260;
/// The time to notice that something can still be undone. It is the same at every speed.
const LAST_CHANCE: u32 = 1_500;

/// The length of every animation, in percent of normal.
pub fn tempo(speed: Speed) -> u32 {
    match speed {
        Speed::Slow => 160,
        Speed::Normal => 100,
        Speed::Fast => 50,
        Speed::Instant => 0,
    }
}

pub fn sailing_time(spaces: usize, heading: Heading) -> u32 {
    spaces as u32 * if heading == Heading::FallBack { 3 * PER_SPACE / 2 } else { PER_SPACE }
}

/// `None` for an event that is not worth a frame.
pub(super) fn usual_time(event: Event) -> Option<u32> {
    Some(match event {
        Event::Drew { .. } | Event::Reshuffled { .. } | Event::Chose { .. } | Event::DicePlaced { .. } => {
            return None;
        }
        Event::Sailed { from, to, heading, .. } => sailing_time(from.route(to, heading).len(), heading) + 250,
        Event::Fired { .. } | Event::Sabre { again: false, .. } => 600,
        Event::Loaded { .. } | Event::Paid { .. } | Event::GhostStirs { .. } => 850,
        Event::Revealed { .. } | Event::Rolled { .. } | Event::Threw { .. } | Event::Attacked { .. } => 1_100,
        Event::Finished { .. } | Event::Short { .. } | Event::Found { .. } => 1_900,
        _ => 1_400,
    })
}

pub(super) fn time_on_show(event: Event, speed: Speed, last_chance_to_undo: bool) -> u32 {
    let time = usual_time(event).unwrap_or(0) * tempo(speed) / 100;
    if last_chance_to_undo { time.max(LAST_CHANCE) } else { time }
}
