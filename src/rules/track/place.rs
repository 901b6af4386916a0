//! How far round the island a ship is.

use serde::{Deserialize, Serialize};

use super::{Heading, Island, Lane, Space, Spaces};
use crate::rules::Die;

const POINTS_BEFORE_RED_LINE: i32 = -5;

/// Where a ship is in the race: lap 0 at the start, below it behind the start, 1 at the finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub space: Space,
    pub lap: i16,
}

impl Place {
    pub const START: Self = Self { space: Space::HARBOUR, lap: 0 };

    /// For a ship that has come round the island to `space`.
    pub fn reached(space: Space) -> Self {
        Self { space, lap: i16::from(space == Space::HARBOUR) }
    }

    pub fn is_finish(self) -> bool {
        self.lap > 0
    }

    /// The place after a move to `space`. Numbers rise along the track, but for the step into the harbour.
    pub(in crate::rules) fn after(self, space: Space, heading: Heading) -> Self {
        let is_forward = heading == Heading::Forward;
        let laps =
            i16::from(is_forward & (space < self.space)) - i16::from(!is_forward & (space > self.space));
        Self { space, lap: self.lap.saturating_add(laps) }
    }
}

impl Island {
    /// The fewest spaces left to the finish.
    pub fn to_go(&self, place: Place) -> i32 {
        let from = |space: Space| i32::from(self.moves.to_harbour[space.index()]);
        from(place.space) - from(Space::HARBOUR) * i32::from(place.lap)
    }

    pub fn is_past_red_line(&self, place: Place) -> bool {
        self.points(place) > 0
    }

    pub fn points(&self, place: Place) -> i32 {
        let scores = self.data.scores;
        let past_red_line = (place.space.index() + scores.len()).wrapping_sub(self.data.count());
        match (place.lap, scores.get(past_red_line)) {
            (1.., _) => self.data.finish.into(),
            (0, Some(&score)) => score.into(),
            _ => POINTS_BEFORE_RED_LINE,
        }
    }

    /// The places from `place` to the finish, by `lane` at each fork.
    pub fn way_ahead(&self, place: Place, lane: Lane) -> impl Iterator<Item = Place> + Clone {
        let step = move |here: &Place| {
            // The outer lane is numbered first.
            let mut onward = self.ahead(here.space, Die::ALL[0]).iter();
            let next = if lane == Lane::Outer { onward.next() } else { onward.last() };
            next.filter(|_| !here.is_finish()).map(|space| here.after(space, Heading::Forward))
        };
        std::iter::successors(Some(place), step).skip(1)
    }

    /// Where a move forward can stop: a ship that has rounded the island stops at the finish.
    pub fn stops_ahead(&self, place: Place, die: Die) -> Spaces {
        let finishes = self.to_go(place) <= die.pips().into();
        let finish = Spaces::NONE.with(Space::HARBOUR);
        std::hint::select_unpredictable(finishes, finish, self.ahead(place.space, die))
    }
}
