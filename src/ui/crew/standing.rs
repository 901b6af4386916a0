//! How well a player is doing, as a plaque tells it.

use jamaica::rules::{Good, Race, Seat};

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// Before the red line every space scores the same, so a score would say nothing.
    Racing {
        to_go: i32,
        gold: u8,
    },
    Scoring(i32),
}

impl Standing {
    /// The Ghost Ship has none.
    pub fn of(race: &Race, seat: Seat) -> Option<Self> {
        if race.is_ghost(seat) {
            None
        } else if race.island().is_past_red_line(race[seat].place) {
            Some(Self::Scoring(race.visible_score(seat)))
        } else {
            Some(Self::Racing { to_go: race.to_go(seat), gold: race[seat].holds.total(Good::Gold) })
        }
    }

    /// The gold that no score counts in.
    pub fn uncounted_gold(self) -> Option<u8> {
        match self {
            Self::Racing { gold, .. } => Some(gold),
            Self::Scoring(_) => None,
        }
    }
}
