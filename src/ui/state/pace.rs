//! How long each event stays on show.

use jamaica::locker::Speed;
use jamaica::rules::{Event, Heading};
use leptos::prelude::*;

use super::APP;

/// In milliseconds at normal speed, as are all times here.
const PER_SPACE: u32 = 260;
/// The time to notice that something can still be undone. It is the same at every speed.
const LAST_CHANCE: u32 = 1_500;

/// The length of every animation, in percent of normal.
pub fn tempo() -> u32 {
    match APP.settings.get().speed {
        Speed::Slow => 160,
        Speed::Normal => 100,
        Speed::Fast => 50,
        Speed::Instant => 0,
    }
}

pub fn sailing_time(spaces: usize, heading: Heading) -> u32 {
    spaces as u32 * if heading == Heading::FallBack { 3 * PER_SPACE / 2 } else { PER_SPACE }
}

pub fn time_on_show(event: Option<Event>, last_chance_to_undo: bool) -> u32 {
    let normal = match event {
        None => 0,
        Some(Event::Sailed { from, to, heading, .. }) => {
            sailing_time(from.route(to, heading).len(), heading) + 250
        }
        Some(Event::Fired { .. } | Event::Sabre { again: false, .. }) => 600,
        Some(Event::Loaded { .. } | Event::Paid { .. } | Event::GhostStirs { .. }) => 850,
        Some(
            Event::Revealed { .. } | Event::Rolled { .. } | Event::Threw { .. } | Event::Attacked { .. },
        ) => 1_100,
        Some(Event::Finished { .. } | Event::Short { .. } | Event::Found { .. }) => 1_900,
        Some(_) => 1_400,
    };
    (normal * untrack(tempo) / 100).max(if last_chance_to_undo { LAST_CHANCE } else { 0 })
}
