//! The twelve treasure cards: four powers, five riches, three curses.

use serde::{Deserialize, Serialize};

use super::checked::deserialize_if;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Treasure {
    Map,
    Sabre,
    Beth,
    SixthHold,
    Plus3,
    Plus5,
    Plus7,
    Minus2,
    Minus3,
    Minus4,
}

use Treasure::*;

/// The cards, by their bit in a [`Treasures`].
pub(super) const CARDS: [Treasure; 12] =
    [Map, Sabre, Beth, SixthHold, Plus3, Plus3, Plus5, Plus7, Plus7, Minus2, Minus3, Minus4];

impl Treasure {
    pub const ALL: [Self; 10] = [Map, Sabre, Beth, SixthHold, Plus3, Plus5, Plus7, Minus2, Minus3, Minus4];

    pub const fn points(self) -> i32 {
        [0, 0, 0, 0, 3, 5, 7, -2, -3, -4][self as usize]
    }

    pub fn is_power(self) -> bool {
        self.points() == 0
    }

    pub fn is_cursed(self) -> bool {
        self.points() < 0
    }

    /// The bits of this treasure's one or two copies.
    pub(super) const fn copies(self) -> u16 {
        [1, 1 << 1, 1 << 2, 1 << 3, 3 << 4, 1 << 6, 3 << 7, 1 << 9, 1 << 10, 1 << 11][self as usize]
    }
}

/// A pile of treasure cards. Of two equal cards the lower bit fills first, so a pile never tells
/// which copy it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Treasures(u16);

deserialize_if!(Treasures(bits: u16), Treasures(bits & Treasures::ALL.0).iter().collect::<Treasures>().0 == bits);

impl Treasures {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0xfff);

    pub fn contains(self, treasure: Treasure) -> bool {
        self.0 & treasure.copies() != 0
    }

    pub fn count(self, treasure: Treasure) -> usize {
        Self(self.0 & treasure.copies()).len()
    }

    #[must_use]
    pub fn with(self, treasure: Treasure) -> Self {
        let free = treasure.copies() & !self.0;
        Self(self.0 | free & free.wrapping_neg())
    }

    #[must_use]
    pub fn without(self, treasure: Treasure) -> Self {
        let held = treasure.copies() & self.0;
        Self(self.0 & !held | held & held >> 1)
    }

    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        // Of a pair, the first of `other` takes our second if we have both, and its second takes both.
        const FIRSTS: u16 = 1 << 4 | 1 << 7;
        let one = other.0 & FIRSTS;
        let two = other.0 >> 1 & FIRSTS;
        Self(self.0 & !(other.0 | one << 1) | self.0 >> 1 & one & !two)
    }

    pub fn powers(self) -> Self {
        Self(self.0 & 0x00f)
    }

    /// With the powers in `other`, of which there is one apiece.
    pub(super) fn and_powers(self, other: Self) -> Self {
        Self(self.0 | other.powers().0)
    }

    /// Riches and curses: the cards that a player keeps face down.
    pub fn scoring(self) -> Self {
        Self(self.0 & 0xff0)
    }

    pub fn curses(self) -> Self {
        Self(self.0 & 0xe00)
    }

    pub fn points(self) -> i32 {
        static POINTS: [i8; 1 << 8] = {
            let mut points = [0; _];
            let mut pile = 1;
            while pile < points.len() {
                let lowest = CARDS[4 + pile.trailing_zeros() as usize];
                points[pile] = points[pile & (pile - 1)] + lowest.points() as i8;
                pile += 1;
            }
            points
        };
        POINTS[usize::from((self.0 >> 4) as u8)].into()
    }

    pub fn len(self) -> usize {
        super::bits::count(self.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// One bit for each card, the powers lowest.
    pub(crate) fn bits(self) -> u64 {
        self.0.into()
    }

    /// Each card, so a treasure held twice comes twice.
    pub fn iter(self) -> impl Iterator<Item = Treasure> + Clone {
        super::bits::ones(self.0.into()).map(|bit| CARDS[usize::from(bit)])
    }

    pub fn pick(self, rng: &mut impl rand::Rng) -> Option<Treasure> {
        super::bits::random_one(self.0, rng).map(|bit| CARDS[usize::from(bit)])
    }
}

impl FromIterator<Treasure> for Treasures {
    fn from_iter<I: IntoIterator<Item = Treasure>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, Self::with)
    }
}
