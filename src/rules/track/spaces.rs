//! A space by its number, and a set of them.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::rules::bits::ones;
use crate::rules::checked::deserialize_if;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Space(pub(super) u8);

deserialize_if!(Space(number: u8), usize::from(number) < Space::MOST);

impl Space {
    /// On any island, so that a set of them fits a word.
    pub const MOST: usize = 64;
    pub const HARBOUR: Self = Self(0);

    pub fn new(number: usize) -> Option<Self> {
        (number < Self::MOST).then_some(Self(number as u8))
    }

    pub const fn index(self) -> usize {
        // The remainder changes nothing, and spares every table its check of the bounds.
        self.0 as usize % Self::MOST
    }

    /// Nobody fights in the harbour.
    pub fn allows_battles(self) -> bool {
        self != Self::HARBOUR
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spaces(u64);

impl Spaces {
    pub const NONE: Self = Self(0);

    pub const fn contains(self, space: Space) -> bool {
        self.0 & (1 << space.0) != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[must_use]
    pub const fn with(self, space: Space) -> Self {
        Self(self.0 | 1 << space.0)
    }

    #[must_use]
    pub const fn without(self, space: Space) -> Self {
        Self(self.0 & !(1 << space.0))
    }

    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[must_use]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Space> + Clone {
        ones(self.0).map(Space)
    }

    /// The one with the highest number.
    pub fn last(self) -> Option<Space> {
        self.0.checked_ilog2().map(|number| Space(number as u8))
    }

    /// Any one of them. A move seldom has more than two stops, so those are picked from without a loop.
    #[inline]
    pub(in crate::rules) fn pick(self, rng: &mut impl Rng) -> Option<Space> {
        let others = self.0 & self.0.wrapping_sub(1);
        if others & others.wrapping_sub(1) != 0 {
            return self.iter().nth(rng.random_range(0..self.len()));
        }
        Self(std::hint::select_unpredictable((others != 0) & rng.random::<bool>(), others, self.0))
            .iter()
            .next()
    }

    /// Takes out the lowest space. Constants are built with this, as they cannot use an iterator.
    pub(super) const fn pop(&mut self) -> Option<Space> {
        if self.0 == 0 {
            return None;
        }
        let lowest = Space(self.0.trailing_zeros() as u8);
        *self = self.without(lowest);
        Some(lowest)
    }
}

impl FromIterator<Space> for Spaces {
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Self {
        spaces.into_iter().fold(Self::NONE, Self::with)
    }
}
