//! The guard against taps that were not meant: a place that has just changed takes none for a moment.
//!
//! A place is where a finger has just been, so a double tap acts once whatever the first tap put there,
//! and delays nobody who taps elsewhere. The choices of a question that has just appeared are a place too.
//! Times are in milliseconds, and distances in CSS pixels.

use crate::app::{Effect, Intent, Point, Tap, Timer};

const MOMENT: u64 = 400;
/// Taps that follow each other faster than this are one drum roll, which acts once.
const DRUMMING: u64 = 200;
/// However fast somebody taps, the place is free again after this long.
const LONGEST: u64 = 1_000;
/// How far a second tap strays from the first.
pub const GUARD_RADIUS: i32 = 28;

/// A hand-over opens somebody's secrets, so it refuses a second press that is later, and further off.
const HANDOVER_MOMENT: u64 = 2_000;
const HANDOVER_RADIUS: i32 = 44;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Area {
    Around(Point),
    Choices,
    /// A hand-over that lies near the last tap that has acted.
    HandoverNear(Point),
}

struct Place {
    area: Area,
    timer: u32,
    since: u64,
}

#[derive(Default)]
pub(in crate::app) struct Guard {
    places: Vec<Place>,
    timers: u32,
    now: u64,
}

impl Guard {
    pub fn set_clock(&mut self, now: u64) {
        self.now = now;
    }

    /// Whether the tap may act.
    pub fn admits(&mut self, intent: &Intent, at: Option<Point>, effects: &mut Vec<Effect>) -> bool {
        // A lifting that was dropped would leave its cards on show.
        if intent.is_glance() {
            return true;
        }
        let is_too_early = intent.is_choice() && self.guards_choices();
        let Some(at) = at else { return !is_too_early };
        if let Some(place) = self.place_at(at) {
            place.outlast_drumming(self.now, effects);
            return false;
        }
        if !intent.repeats() {
            self.raise(Area::Around(at), effects);
        }
        if is_too_early || *intent == Intent::Play(Tap::Take) && self.is_second_press(at) {
            return false;
        }
        if *intent != Intent::Miss {
            self.forget_last_press(effects);
            self.raise(Area::HandoverNear(at), effects);
        }
        true
    }

    fn place_at(&self, at: Point) -> Option<&Place> {
        let is_here = |area| matches!(area, Area::Around(spot) if is_within(GUARD_RADIUS, spot, at));
        self.places.iter().find(|place| is_here(place.area))
    }

    fn is_second_press(&self, at: Point) -> bool {
        let is_here = |area| matches!(area, Area::HandoverNear(spot) if is_within(HANDOVER_RADIUS, spot, at));
        self.places.iter().any(|place| is_here(place.area))
    }

    fn forget_last_press(&mut self, effects: &mut Vec<Effect>) {
        for place in self.places.extract_if(.., |place| matches!(place.area, Area::HandoverNear(_))) {
            effects.push(Effect::StopTimer(Timer::Guard(place.timer)));
        }
    }

    pub fn raise(&mut self, area: Area, effects: &mut Vec<Effect>) {
        let known = self.places.iter().find(|place| place.area == area).map(|place| place.timer);
        let timer = known.unwrap_or_else(|| {
            self.timers += 1;
            self.places.push(Place { area, timer: self.timers, since: self.now });
            self.timers
        });
        let life = match area {
            Area::Around(_) | Area::Choices => MOMENT,
            Area::HandoverNear(_) => HANDOVER_MOMENT,
        };
        effects.push(Effect::StartTimer(Timer::Guard(timer), life as u32));
    }

    /// Returns the place that this timer was for.
    pub fn lower(&mut self, timer: u32) -> Option<Area> {
        let index = self.places.iter().position(|place| place.timer == timer)?;
        Some(self.places.remove(index).area)
    }

    pub fn guards_choices(&self) -> bool {
        self.places.iter().any(|place| place.area == Area::Choices)
    }

    pub fn spots(&self) -> impl Iterator<Item = (u32, Point)> {
        self.places.iter().filter_map(|place| match place.area {
            Area::Around(spot) => Some((place.timer, spot)),
            Area::Choices | Area::HandoverNear(_) => None,
        })
    }
}

impl Place {
    fn outlast_drumming(&self, now: u64, effects: &mut Vec<Effect>) {
        let age = now.saturating_sub(self.since);
        let life = (age + DRUMMING).clamp(MOMENT, LONGEST);
        effects.push(Effect::StartTimer(Timer::Guard(self.timer), life.saturating_sub(age) as u32));
    }
}

fn is_within(radius: i32, [x, y]: Point, [across, down]: Point) -> bool {
    x.abs_diff(across).max(y.abs_diff(down)) <= radius.unsigned_abs()
}
