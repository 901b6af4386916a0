//! The two action dice and the combat die.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::checked::deserialize_if;

/// What an action die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Die(u8);

deserialize_if!(Die(pips: u8), Die::new(pips.into()).is_some());

impl Die {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(pips: usize) -> Option<Self> {
        Self::ALL.get(pips.checked_sub(1)?).copied()
    }

    pub const fn pips(self) -> u8 {
        self.0
    }

    pub fn roll(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(1..=6))
    }
}

/// The half of a day that a die and an action belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Morning,
    Evening,
}

impl Phase {
    pub const BOTH: [Self; 2] = [Self::Morning, Self::Evening];
}

/// What the combat die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    Two,
    Four,
    Six,
    Eight,
    Ten,
    Star,
}

impl Face {
    pub const ALL: [Self; 6] = [Self::Two, Self::Four, Self::Six, Self::Eight, Self::Ten, Self::Star];

    /// A star has no number: it wins at once.
    pub fn pips(self) -> Option<u8> {
        (self != Self::Star).then_some(2 * (self as u8 + 1))
    }

    pub fn roll(rng: &mut impl Rng) -> Self {
        Self::ALL[usize::from(rng.random_range(0..6u8))]
    }
}
