//! A ship's holds, and the rules of loading.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::checked::deserialize_if;
use super::{Die, Split};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Good {
    Food,
    Gold,
    Powder,
}

impl Good {
    pub const ALL: [Self; 3] = [Self::Food, Self::Gold, Self::Powder];

    const fn bit(self) -> u8 {
        0x10 << self as u8
    }
}

/// One to seven tokens of one good: a hold's contents, or a price.
// One byte: the count in the low three bits, and one bit for each good above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Cargo(NonZeroU8);

deserialize_if!(Cargo(byte: NonZeroU8), Cargo(byte).is_valid());

impl Cargo {
    /// The highest price. A die loads six at most.
    pub const MOST: u8 = 7;

    pub const fn new(good: Good, count: u8) -> Option<Self> {
        match NonZeroU8::new(good.bit() | count) {
            Some(byte) if 1 <= count && count <= Self::MOST => Some(Self(byte)),
            _ => None,
        }
    }

    /// What a die loads.
    pub fn rolled(good: Good, die: Die) -> Self {
        Self(NonZeroU8::MIN.saturating_add((good.bit() | die.pips()) - 1))
    }

    pub fn good(self) -> Good {
        match self.0.get() >> 5 {
            0 => Good::Food,
            1 => Good::Gold,
            _ => Good::Powder,
        }
    }

    pub fn count(self) -> u8 {
        self.0.get() & 7
    }

    fn is_valid(self) -> bool {
        Self::new(self.good(), self.count()) == Some(self)
    }
}

/// A hold's number, from 0. Number 5 is the 6th Hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Hold(u8);

deserialize_if!(Hold(number: u8), Hold::new(number.into()).is_some());

impl Hold {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const SIXTH: Self = Self(5);

    pub fn new(number: usize) -> Option<Self> {
        Self::ALL.get(number).copied()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Five or six holds.
// A byte a hold, so that counting a good takes no loop. A 6th Hold that the ship lacks is `SHUT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Holds(u64);

deserialize_if!(Holds(bytes: u64), Holds(bytes).is_valid());

/// The lowest bit of each hold's byte. Multiplying by it adds the six bytes up in the highest.
const EACH: u64 = 0x0101_0101_0101;
const SHUT: u64 = 0x80 << 40;

impl Holds {
    pub const EMPTY: Self = Self(SHUT);

    pub fn get(self, hold: Hold) -> Option<Cargo> {
        NonZeroU8::new((self.0 >> (8 * hold.0)) as u8 & 0x7f).map(Cargo)
    }

    pub fn has_sixth(self) -> bool {
        self.0 & SHUT == 0
    }

    /// The holds that the ship has, with what is in them.
    pub fn iter(self) -> impl Iterator<Item = (Hold, Option<Cargo>)> {
        Hold::ALL.into_iter().take(5 + usize::from(self.has_sixth())).map(move |hold| (hold, self.get(hold)))
    }

    /// The holds that have something in them.
    pub fn laden(self) -> impl Iterator<Item = (Hold, Cargo)> + Clone {
        self.among(self.laden_marks())
    }

    /// The holds that have this good.
    pub fn of(self, good: Good) -> impl Iterator<Item = (Hold, Cargo)> + Clone {
        self.among(self.having(good))
    }

    pub fn total(self, good: Good) -> u8 {
        (self.counts(good).wrapping_mul(EACH) >> 40) as u8
    }

    pub fn can_pay(self, price: Cargo) -> bool {
        self.total(price.good()) >= price.count()
    }

    /// A load takes the lowest-numbered empty hold.
    pub fn first_empty(self) -> Option<Hold> {
        super::bits::ones(EACH & !self.full()).next().map(|bit| Hold(bit / 8))
    }

    pub fn empty_count(self) -> usize {
        ((EACH & !self.full()).wrapping_mul(EACH) >> 40) as usize & 7
    }

    /// The holds that may go overboard to make room for `good`: those with a different one.
    pub fn dumpable(self, good: Good) -> impl Iterator<Item = (Hold, Cargo)> + Clone {
        self.among(self.laden_marks() & !self.having(good))
    }

    pub fn can_dump(self, hold: Hold, good: Good) -> bool {
        self.get(hold).is_some_and(|cargo| cargo.good() != good)
    }

    pub(super) fn any_dumpable(self, good: Good, rng: &mut impl rand::Rng) -> Option<Hold> {
        // The product has the lowest bits of the six bytes side by side.
        let holds = (self.laden_marks() & !self.having(good)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        super::bits::random_one(holds as u16, rng).map(Hold)
    }

    pub fn can_load(self, good: Good) -> bool {
        self.having(good) | (self.0 & SHUT) >> 7 != EACH
    }

    /// Whether the two differ at most in the order of the first five holds, which no rule minds.
    pub fn same_stowage(self, other: Self) -> bool {
        let sixth = |holds: Self| (holds.has_sixth(), holds.get(Hold::SIXTH));
        sixth(self) == sixth(other) && self.census() == other.census()
    }

    /// How many holds have each cargo, as a number with one octal digit for each possible cargo.
    fn census(self) -> u64 {
        // Empty holds count too, in digit 0, so that nothing here is a branch.
        let digit =
            |cargo: Option<Cargo>| cargo.map_or(0, |cargo| Cargo::MOST * cargo.good() as u8 + cargo.count());
        Hold::ALL.into_iter().map(|hold| 1 << (3 * digit(self.get(hold)))).sum()
    }

    /// These holds once `split` is spent from them. It must fit, as [`Split::fits`] tells.
    #[must_use]
    pub fn minus(self, split: Split) -> Self {
        // Counts are each byte's low bits, so one subtraction serves all six holds.
        let left = self.0 - split.packed();
        // A hold whose count is now 0 must lose its good too.
        let has_tokens = (left | left >> 1 | left >> 2) & EACH;
        let bytes_to_keep = has_tokens * 0xff;
        Self((left & bytes_to_keep) | (self.0 & SHUT))
    }

    /// These holds with one of them emptied.
    #[must_use]
    pub fn without(self, hold: Hold) -> Self {
        Self(self.0 & !(0x7f << (8 * hold.0)))
    }

    pub(super) fn put(&mut self, hold: Hold, cargo: Cargo) {
        self.0 = self.without(hold).0 | u64::from(cargo.0.get()) << (8 * hold.0);
    }

    pub(super) fn take(&mut self, hold: Hold) -> Option<Cargo> {
        std::mem::replace(self, self.without(hold)).get(hold)
    }

    pub(super) fn lose_all(&mut self, good: Good) {
        self.0 &= !(self.having(good) * 0xff);
    }

    pub(super) fn open_sixth(&mut self) {
        self.0 &= !SHUT;
    }

    /// Gives up the 6th Hold, and returns what was in it.
    pub(super) fn shut_sixth(&mut self) -> Option<Cargo> {
        let cargo = self.take(Hold::SIXTH);
        self.0 |= SHUT;
        cargo
    }

    /// The tokens of `good` in each hold, a byte apiece.
    pub(super) fn counts(self, good: Good) -> u64 {
        self.0 & (self.having(good) * 7)
    }

    /// Whether loading could have filled them so.
    fn is_valid(self) -> bool {
        let mut loaded = if self.has_sixth() { Self(0) } else { Self::EMPTY };
        for (hold, cargo) in self.iter() {
            if let Some(cargo) = cargo.filter(|cargo| cargo.is_valid() && cargo.count() < Cargo::MOST) {
                loaded.put(hold, cargo);
            }
        }
        loaded == self
    }

    /// The lowest bit of each hold that has `good`.
    fn having(self, good: Good) -> u64 {
        self.0 >> (4 + good as u8) & EACH
    }

    /// The lowest bit of each hold that has something in it.
    fn laden_marks(self) -> u64 {
        (self.0 >> 4 | self.0 >> 5 | self.0 >> 6) & EACH
    }

    /// The lowest bit of each hold that cannot take a load.
    fn full(self) -> u64 {
        self.laden_marks() | self.0 >> 7 & EACH
    }

    fn among(self, marks: u64) -> impl Iterator<Item = (Hold, Cargo)> + Clone {
        super::bits::ones(marks).filter_map(move |bit| Some((Hold(bit / 8), self.get(Hold(bit / 8))?)))
    }
}
