//! The board as it is printed: what each space is, what it scores, and which spaces it touches.

use serde::Serialize;

use super::Spaces;
use crate::rules::checked::deserialize_if;

/// What a space is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    PortRoyal,
    /// Costs this much food.
    Sea(u8),
    /// Costs this much gold.
    Port(u8),
    Lair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Outer,
    Inner,
}

#[rustfmt::skip]
const SITES: &[Site] = {
    use Site::{Lair as L, Port as P, PortRoyal, Sea as S};
    &[
        PortRoyal, S(2), S(3), S(2), L, P(3), P(5),
        S(2), S(3), L, S(3), L, S(2),  /* inner lane */ S(3), S(4),
        S(3), P(3), S(2), P(3), L,
        S(3), P(3), L, S(2), S(3), L,  /* inner lane */ S(4), S(4),
        P(5), S(1), P(5), P(3), S(3),
        L, P(3), S(2), S(1), L, S(1),  /* inner lane */ S(4), S(4),
        P(5), S(2), S(3), L, P(7), S(2), S(3), S(3), S(3),
    ]
};

/// Two lanes between the spaces where they `part` and `meet`. The outer one is numbered first.
struct Fork {
    part: u8,
    first_inner: u8,
    meet: u8,
}

const FORKS: [Fork; 3] = [
    Fork { part: 6, first_inner: 13, meet: 15 },
    Fork { part: 19, first_inner: 26, meet: 28 },
    Fork { part: 32, first_inner: 39, meet: 41 },
];

/// The first space past the red line.
const RED_LINE: u8 = 41;
pub(super) const POINTS_BEFORE_RED_LINE: i32 = -5;
const POINTS_AT_FINISH: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Space(pub(super) u8);

deserialize_if!(Space(number: u8), usize::from(number) < Space::COUNT);

impl Space {
    pub const COUNT: usize = SITES.len();
    pub const PORT_ROYAL: Self = Self(0);

    pub fn new(number: usize) -> Option<Self> {
        (number < Self::COUNT).then_some(Self(number as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn site(self) -> Site {
        SITES[self.index()]
    }

    /// The lane that it lies on, between a fork and the place where the lanes meet again.
    pub fn lane(self) -> Option<Lane> {
        let fork = FORKS.iter().find(|fork| fork.part < self.0 && self.0 < fork.meet)?;
        Some(if self.0 < fork.first_inner { Lane::Outer } else { Lane::Inner })
    }

    /// What it scores for a ship that has come round the island to it.
    pub fn points(self) -> i32 {
        match self.0 {
            0 => POINTS_AT_FINISH,
            RED_LINE.. => i32::from(self.0 - RED_LINE) + 2,
            _ => POINTS_BEFORE_RED_LINE,
        }
    }

    /// The one or two spaces that are a step ahead.
    pub(super) const fn next(self) -> Spaces {
        let following = Spaces::NONE.with(Self((self.0 + 1) % Self::COUNT as u8));
        let mut fork = 0;
        while fork < FORKS.len() {
            let Fork { part, first_inner, meet } = FORKS[fork];
            if self.0 == part {
                return following.with(Self(first_inner));
            } else if self.0 + 1 == first_inner {
                return Spaces::NONE.with(Self(meet));
            }
            fork += 1;
        }
        following
    }

    /// The one or two spaces that are a step behind.
    pub(super) const fn previous(self) -> Spaces {
        let (mut previous, mut other) = (Spaces::NONE, Self(0));
        while other.index() < Self::COUNT {
            if other.next().contains(self) {
                previous = previous.with(other);
            }
            other.0 += 1;
        }
        previous
    }
}
