//! The eleven action cards. A deck is a set, drawn from at random, so it has no order to leak.

use std::ops::{BitOr, Sub};

use serde::Serialize;

use super::checked::deserialize_if;
use super::{Good, Phase};

/// One half of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Backward,
    Load(Good),
}

const ACTIONS: [[Action; 2]; 11] = {
    use Action::{Backward, Forward, Load};
    use Good::{Food, Gold, Powder};
    [
        [Forward, Forward],
        [Forward, Backward],
        [Backward, Forward],
        [Forward, Load(Food)],
        [Load(Food), Forward],
        [Forward, Load(Powder)],
        [Load(Gold), Forward],
        [Load(Gold), Load(Gold)],
        [Load(Food), Load(Powder)],
        [Load(Powder), Load(Food)],
        [Load(Powder), Load(Gold)],
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Card(u8);

deserialize_if!(Card(index: u8), usize::from(index) < ACTIONS.len());

impl Card {
    pub fn action(self, phase: Phase) -> Action {
        ACTIONS[self.index()][phase as usize]
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of one player's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cards(u16);

deserialize_if!(Cards(bits: u16), bits <= Cards::ALL.0);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << ACTIONS.len()) - 1);

    pub fn contains(self, card: Card) -> bool {
        self.0 & (1 << card.0) != 0
    }

    pub fn len(self) -> usize {
        super::bits::count(self.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that have `action` in `phase`.
    #[inline(always)]
    pub fn with(self, phase: Phase, action: Action) -> Self {
        let having =
            (0..ACTIONS.len()).map(|card| u16::from(ACTIONS[card][phase as usize] == action) << card);
        Self(self.0 & having.sum::<u16>())
    }

    /// One bit for each card, by its index.
    pub(crate) fn bits(self) -> u64 {
        self.0.into()
    }

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        super::bits::ones(self.0.into()).map(Card)
    }

    #[inline(always)]
    pub fn pick(self, rng: &mut impl rand::Rng) -> Option<Card> {
        super::bits::random_one(self.0, rng).map(Card)
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl From<Option<Card>> for Cards {
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::NONE, Self::from)
    }
}

impl<T: Into<Self>> BitOr<T> for Cards {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Cards {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
