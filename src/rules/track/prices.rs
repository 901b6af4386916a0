//! What each space costs, and which spaces a ship can pay.

use super::{Site, Space, Spaces};
use crate::rules::{Cargo, Good, Holds};

static PRICES: [Option<Cargo>; Space::COUNT] = {
    let mut prices = [None; Space::COUNT];
    let mut space = Space(0);
    while space.index() < Space::COUNT {
        prices[space.index()] = match space.site() {
            Site::Sea(food) => Cargo::new(Good::Food, food),
            Site::Port(gold) => Cargo::new(Good::Gold, gold),
            Site::PortRoyal | Site::Lair => None,
        };
        space.0 += 1;
    }
    prices
};

/// By the tokens of one good aboard: the spaces that are free, or can be paid with them.
type Affordable = [Spaces; Cargo::MOST as usize + 1];

const WITH_FOOD: Affordable = affordable(Good::Food);
const WITH_GOLD: Affordable = affordable(Good::Gold);

const fn affordable(good: Good) -> Affordable {
    let mut spaces = [Spaces::NONE; Cargo::MOST as usize + 1];
    let mut space = Space(0);
    while space.index() < Space::COUNT {
        let mut tokens = match (space.site(), good) {
            (Site::Sea(price), Good::Food) | (Site::Port(price), Good::Gold) => price as usize,
            (Site::PortRoyal | Site::Lair, _) => 0,
            _ => usize::MAX,
        };
        while tokens < spaces.len() {
            spaces[tokens] = spaces[tokens].with(space);
            tokens += 1;
        }
        space.0 += 1;
    }
    spaces
}

impl Space {
    /// Nobody fights in Port Royal.
    pub fn allows_battles(self) -> bool {
        self != Self::PORT_ROYAL
    }

    pub fn price(self) -> Option<Cargo> {
        PRICES[self.index()]
    }
}

impl Spaces {
    /// The lairs and Port Royal.
    pub const FREE: Self = WITH_FOOD[0];
    pub const LAIRS: Self = Self::FREE.without(Space::PORT_ROYAL);
    pub const SEAS: Self = WITH_FOOD[Cargo::MOST as usize].minus(Self::FREE);

    /// The spaces whose price `holds` can pay, the free ones among them.
    pub fn payable(holds: Holds) -> Self {
        let tokens = |good| usize::from(holds.total(good).min(Cargo::MOST));
        WITH_FOOD[tokens(Good::Food)].union(WITH_GOLD[tokens(Good::Gold)])
    }
}
