//! The guard against taps that were not meant: a place that has just changed takes none for a moment.
//!
//! A place is where a finger has just been, so a double tap acts once whatever the first tap put there,
//! and delays nobody who taps elsewhere. The choices of a question that has just appeared are a place too.

use crate::app::{Effect, Intent, Point, Tap, Timer};

/// In milliseconds.
const MOMENT: u32 = 400;
/// How far a second tap strays from the first, in CSS pixels.
pub const GUARD_RADIUS: i32 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Area {
    Around(Point),
    Choices,
}

#[derive(Default)]
pub(in crate::app) struct Guard {
    /// Each with the number of its timer.
    places: Vec<(u32, Area)>,
    timers: u32,
}

impl Guard {
    /// Whether the tap may act. Either way its place is guarded anew, for as long as taps keep coming.
    pub fn admits(&mut self, intent: &Intent, at: Option<Point>, effects: &mut Vec<Effect>) -> bool {
        // A lifting that was dropped would leave its cards on show.
        if matches!(intent, Intent::Play(Tap::Touch(..))) {
            return true;
        }
        let is_near = |[x, y]: Point| {
            at.is_some_and(|[across, down]| x.abs_diff(across).max(y.abs_diff(down)) <= GUARD_RADIUS as u32)
        };
        let again = self.spots().map(|(_, spot)| spot).find(|&spot| is_near(spot));
        if let Some(spot) = again.or(at.filter(|_| !intent.repeats())) {
            self.raise(Area::Around(spot), effects);
        }
        again.is_none() && !(intent.is_choice() && self.guards_choices())
    }

    pub fn raise(&mut self, place: Area, effects: &mut Vec<Effect>) {
        let known = self.places.iter().find(|(_, other)| *other == place).map(|&(timer, _)| timer);
        let timer = known.unwrap_or_else(|| {
            self.timers += 1;
            self.places.push((self.timers, place));
            self.timers
        });
        effects.push(Effect::StartTimer(Timer::Guard(timer), MOMENT));
    }

    /// Returns the place that this timer was for.
    pub fn lower(&mut self, timer: u32) -> Option<Area> {
        let index = self.places.iter().position(|&(other, _)| other == timer)?;
        Some(self.places.remove(index).1)
    }

    pub fn guards_choices(&self) -> bool {
        self.places.iter().any(|&(_, place)| place == Area::Choices)
    }

    pub fn spots(&self) -> impl Iterator<Item = (u32, Point)> {
        self.places.iter().filter_map(|&(timer, place)| match place {
            Area::Around(spot) => Some((timer, spot)),
            Area::Choices => None,
        })
    }
}
