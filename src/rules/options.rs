//! What is settled before a race: the house rules, the track and the head starts.

use serde::{Deserialize, Serialize};

use super::checked::deserialize_if;
use super::{Island, Seat, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The card just played is shuffled into a new deck too.
    pub reshuffle_last_card: bool,
    /// Two players race against the Ghost Ship.
    pub ghost_ship: bool,
    pub track: Track,
    /// By seat.
    pub head_start: [HeadStart; Seat::MOST],
}

impl Default for Options {
    /// The game of the box.
    fn default() -> Self {
        let track = const { Track::printed(Island::printed()) };
        let head_start = Default::default();
        Self { reshuffle_last_card: false, ghost_ship: true, track, head_start }
    }
}

/// How much more food, and how much more gold, a seat begins with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HeadStart(u8);

deserialize_if!(HeadStart(tokens: u8), usize::from(tokens) < HeadStart::ALL.len());

impl HeadStart {
    pub const NONE: Self = Self(0);
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn new(tokens: usize) -> Option<Self> {
        Self::ALL.get(tokens).copied()
    }

    pub fn tokens(self) -> u8 {
        self.0
    }
}
