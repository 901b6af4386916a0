//! What a named rival has to say just now.

use crate::device::Device;
use crate::record::Style;
use crate::rules::{Event, Seat};
use crate::text::Occasion;

/// A line stays up until so many more things have happened, or a person is asked something.
const LINES_ON_SHOW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quip {
    pub seat: Seat,
    pub style: Style,
    pub occasion: Occasion,
}

impl Quip {
    /// It comes from the public log alone.
    pub(super) fn on(device: &Device) -> Option<Self> {
        let latest = device.log().iter().rev().take(LINES_ON_SHOW).filter_map(|entry| entry.event());
        let quip = |(seat, occasion): (Seat, _)| {
            Some(Self { seat, style: device.roster().players.get(seat.index())?.style?, occasion })
        };
        latest.flat_map(occasions).find_map(quip).filter(|_| device.stage().is_busy())
    }
}

/// Who might speak of `event`. A winner has the first word.
fn occasions(event: Event) -> Vec<(Seat, Occasion)> {
    if let Event::Won { winner, loser } = event {
        return vec![(winner, Occasion::Victory), (loser, Occasion::Defeat)];
    }
    let happenings = [
        (matches!(event, Event::Found { .. }), Occasion::Treasure),
        (matches!(event, Event::Finished { .. }), Occasion::Finish),
        (matches!(event, Event::Short { .. }), Occasion::Shortage),
    ];
    let occasion = happenings.into_iter().find_map(|(is_so, occasion)| is_so.then_some(occasion));
    event.parties().0.zip(occasion).into_iter().collect()
}
