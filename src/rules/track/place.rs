//! How far round the island a ship is.

use serde::{Deserialize, Serialize};

use super::island::POINTS_BEFORE_RED_LINE;
use super::{Heading, Space, Spaces};
use crate::rules::Die;

/// From each space, the fewest steps forward into Port Royal: from there itself, a whole lap.
const TO_PORT_ROYAL: [u8; Space::COUNT] = {
    // Going backward, each space finds those ahead of it done, and Port Royal still at 0.
    let mut steps = [0; Space::COUNT];
    let mut space = Space(Space::COUNT as u8);
    while space.0 > 0 {
        space.0 -= 1;
        let (mut onward, mut fewest) = (space.next(), u8::MAX);
        while let Some(next) = onward.pop() {
            if steps[next.index()] < fewest {
                fewest = steps[next.index()];
            }
        }
        steps[space.index()] = fewest + 1;
    }
    steps
};

/// The spaces in the shortest lap.
const LAP: i32 = TO_PORT_ROYAL[Space::PORT_ROYAL.index()] as i32;

/// Where a ship is in the race: lap 0 at the start, below it behind the start, 1 at the finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub space: Space,
    pub lap: i16,
}

impl Place {
    pub const START: Self = Self { space: Space::PORT_ROYAL, lap: 0 };

    pub fn is_finish(self) -> bool {
        self.lap > 0
    }

    /// The fewest spaces left to the finish.
    pub fn to_go(self) -> i32 {
        i32::from(TO_PORT_ROYAL[self.space.index()]) - LAP * i32::from(self.lap)
    }

    pub fn is_past_red_line(self) -> bool {
        self.points() > 0
    }

    pub fn points(self) -> i32 {
        let rounded = self.is_finish() || self.lap == 0 && self.space != Space::PORT_ROYAL;
        if rounded { self.space.points() } else { POINTS_BEFORE_RED_LINE }
    }

    /// Where a move forward can stop: a ship that has rounded the island stops at the finish.
    pub fn ahead(self, die: Die) -> Spaces {
        let finishes = self.to_go() <= die.pips().into();
        std::hint::select_unpredictable(finishes, Spaces::NONE.with(Space::PORT_ROYAL), self.space.ahead(die))
    }

    /// The place after a move to `space`. Numbers rise along the track, but for the step into Port Royal.
    pub(in crate::rules) fn after(self, space: Space, heading: Heading) -> Self {
        let laps = match heading {
            Heading::Forward => i16::from(space < self.space),
            Heading::Backward | Heading::FallBack => -i16::from(space > self.space),
        };
        Self { space, lap: self.lap.saturating_add(laps) }
    }
}
