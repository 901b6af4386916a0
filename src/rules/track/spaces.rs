//! A set of spaces.

use serde::Serialize;

use super::Space;
use crate::rules::bits::ones;
use crate::rules::checked::deserialize_if;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Spaces(u64);

deserialize_if!(Spaces(bits: u64), bits >> Space::COUNT == 0);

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

    pub fn iter(self) -> impl Iterator<Item = Space> + Clone {
        ones(self.0).map(Space)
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
