//! What everybody can see of one ship and its player.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Cargo, Good, HeadStart, Hold, Holds, Place, Treasure, Treasures};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub place: Place,
    pub holds: Holds,
    /// The powers that lie face up and work.
    pub powers: Treasures,
    /// How many treasures lie face down.
    pub face_down: u8,
    /// How many of those everybody knows to be cursed, because they were given.
    pub known_cursed: u8,
    /// Cards not yet turned up: the hand, and the card chosen from it.
    pub cards_held: u8,
    /// Cards that anyone could count to be in the hand when the deck ran out.
    pub counted: Cards,
    pub discards: Cards,
    /// The top card of the discards.
    pub last_card: Option<Card>,
}

impl Ship {
    pub(super) fn player(head_start: HeadStart) -> Self {
        Self::laden([Good::Food, Good::Gold].map(|good| (good, 3 + head_start.tokens())), Treasures::NONE)
    }

    pub(super) fn ghost() -> Self {
        Self::laden([(Good::Gold, 5), (Good::Gold, 3)], Treasures::NONE.with(Treasure::Beth))
    }

    fn laden(goods: [(Good, u8); 2], powers: Treasures) -> Self {
        let mut holds = Holds::EMPTY;
        for (hold, cargo) in
            Hold::ALL.into_iter().zip(goods.into_iter().flat_map(|(good, count)| Cargo::new(good, count)))
        {
            holds.put(hold, cargo);
        }
        Self {
            place: Place::START,
            holds,
            powers,
            face_down: 0,
            known_cursed: 0,
            cards_held: 0,
            counted: Cards::NONE,
            discards: Cards::NONE,
            last_card: None,
        }
    }

    /// How many cards its player draws up to.
    pub fn hand_limit(&self) -> u8 {
        3 + u8::from(self.powers.contains(Treasure::Map))
    }

    /// The cards that its player may have, for all that the table knows.
    pub fn may_hold(&self) -> Cards {
        if self.counted.len() == usize::from(self.cards_held) {
            self.counted
        } else {
            Cards::ALL - self.discards
        }
    }
}
