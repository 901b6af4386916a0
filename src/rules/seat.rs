//! Seats at the table, which are also the numbers of the ships.

use serde::Serialize;

use super::checked::deserialize_if;

/// A seat, and so its ship. In a game for two the Ghost Ship takes number 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

deserialize_if!(Seat(number: u8), usize::from(number) < Seat::MOST);

impl Seat {
    /// The most seats at a table.
    pub const MOST: usize = 6;
    pub const FIRST: Self = Self(0);
    pub(super) const GHOST: Self = Self(2);

    pub fn new(number: usize) -> Option<Self> {
        (number < Self::MOST).then_some(Self(number as u8))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next seat clockwise at a table of `players`.
    pub(super) fn next(self, players: u8) -> Self {
        if self.0 + 1 < players { Self(self.0 + 1) } else { Self::FIRST }
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Seats(u8);

deserialize_if!(Seats(bits: u8), bits >> Seat::MOST == 0);

impl Seats {
    pub const NONE: Self = Self(0);

    pub(super) fn first(count: u8) -> Self {
        Self((1 << count) - 1)
    }

    pub(super) fn those(members: [bool; Seat::MOST]) -> Self {
        Self(members.into_iter().rev().fold(0, |bits, member| bits << 1 | u8::from(member)))
    }

    pub(super) fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    #[must_use]
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    #[must_use]
    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn len(self) -> usize {
        super::bits::count(self.0.into())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        super::bits::ones(self.0.into()).map(Seat)
    }

    pub(super) fn pick(self, rng: &mut impl rand::Rng) -> Option<Seat> {
        super::bits::random_one(self.0.into(), rng).map(Seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}
