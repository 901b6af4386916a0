//! The fifty spaces round the island, and where a ship can get to on them.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Cargo, Die, Good, Holds};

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

/// The way that a ship sails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Forward,
    Backward,
    /// Backward after a shortage, to the first space that it can pay.
    FallBack,
}

#[rustfmt::skip]
const SITES: [Site; 50] = {
    use Site::{Lair as L, Port as P, PortRoyal, Sea as S};
    [
        PortRoyal, S(2), S(3), S(2), L, P(3), P(5),
        S(2), S(3), L, S(3), L, S(2),  /* inner lane */ S(3), S(4),
        S(3), P(3), S(2), P(3), L,
        S(3), P(3), L, S(2), S(3), L,  /* inner lane */ S(4), S(4),
        P(5), S(1), P(5), P(3), S(3),
        L, P(3), S(2), S(1), L, S(1),  /* inner lane */ S(4), S(4),
        P(5), S(2), S(3), L, P(7), S(2), S(3), S(3), S(3),
    ]
};

/// The spaces in one lap by the inner lanes.
const LAP: i32 = 38;
/// The first space past the red line.
const RED_LINE: u8 = 41;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Space(u8);

impl Space {
    pub const PORT_ROYAL: Self = Self(0);

    pub fn new(number: usize) -> Option<Self> {
        (number < SITES.len()).then_some(Self(number as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SITES.len() as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn site(self) -> Site {
        SITES[self.index()]
    }

    pub fn price(self) -> Option<Cargo> {
        PRICES[self.index()]
    }

    /// The lane that it lies on, between a fork and the place where the lanes meet again.
    pub fn lane(self) -> Option<Lane> {
        match self.0 {
            7..=12 | 20..=25 | 33..=38 => Some(Lane::Outer),
            13 | 14 | 26 | 27 | 39 | 40 => Some(Lane::Inner),
            _ => None,
        }
    }

    /// What it scores for a ship that has come round the island to it.
    pub fn points(self) -> i32 {
        match self.0 {
            0 => 15,
            RED_LINE.. => i32::from(self.0 - RED_LINE) + 2,
            _ => -5,
        }
    }

    /// The spaces exactly `die` ahead, by every lane, with no stop at the finish.
    pub fn ahead(self, die: Die) -> Spaces {
        REACH[0][self.index()][usize::from(die.pips()) - 1]
    }

    /// The spaces exactly `die` behind, by every lane.
    pub fn behind(self, die: Die) -> Spaces {
        REACH[1][self.index()][usize::from(die.pips()) - 1]
    }

    /// On each way back, the first space that `holds` can pay.
    pub fn fall_backs(self, holds: Holds) -> Spaces {
        let payable = Spaces::payable(holds).0;
        let (mut stops, mut drifting) = (0, self.behind(Die::ALL[0]).0);
        while drifting != 0 {
            stops |= drifting & payable;
            drifting =
                Spaces(drifting & !payable).iter().fold(0, |next, space| next | space.behind(Die::ALL[0]).0);
        }
        Spaces(stops)
    }

    /// The spaces that a ship enters on its way to `to`. No move is long enough to get past a fork
    /// by its outer lane, so the shortest way is the one taken.
    pub fn route(self, to: Self, heading: Heading) -> ArrayVec<Self, 50> {
        let forward = heading == Heading::Forward;
        let mut route = ArrayVec::new();
        let mut here = self;
        while here != to {
            let next = here.neighbours(forward).iter().min_by_key(|next| next.steps_to(to, forward));
            here = next.unwrap_or(to);
            route.push(here);
        }
        route
    }

    fn steps_to(self, to: Self, forward: bool) -> usize {
        let rings = std::iter::successors(Some(Spaces::NONE.with(self)), |ring| Some(ring.advanced(forward)));
        rings.take_while(|ring| !ring.contains(to)).count()
    }

    const fn neighbours(self, forward: bool) -> Spaces {
        let (one, other) = match (self.0, forward) {
            (6 | 19 | 32, true) => (self.0 + 1, self.0 + 7),
            (12 | 25 | 38, true) => (self.0 + 3, self.0 + 3),
            (49, true) => (0, 0),
            (_, true) => (self.0 + 1, self.0 + 1),
            (15 | 28 | 41, false) => (self.0 - 3, self.0 - 1),
            (13 | 26 | 39, false) => (self.0 - 7, self.0 - 7),
            (0, false) => (49, 49),
            (_, false) => (self.0 - 1, self.0 - 1),
        };
        Spaces::NONE.with(Self(one)).with(Self(other))
    }
}

static PRICES: [Option<Cargo>; 50] = {
    let mut prices = [None; 50];
    let mut space = 0;
    while space < 50 {
        prices[space] = match SITES[space] {
            Site::Sea(food) => Cargo::new(Good::Food, food),
            Site::Port(gold) => Cargo::new(Good::Gold, gold),
            Site::PortRoyal | Site::Lair => None,
        };
        space += 1;
    }
    prices
};

/// For food and for gold, by the tokens aboard: the spaces that are free or can be paid with them.
const AFFORDABLE: [[u64; 8]; 2] = {
    let mut spaces = [[0; 8]; 2];
    let mut cell = 0;
    while cell < 8 * 50 {
        let (good, price) = match SITES[cell / 8] {
            Site::Sea(food) => (0, food),
            Site::Port(gold) => (1, gold),
            Site::PortRoyal | Site::Lair => (0, 0),
        };
        spaces[good][cell % 8] |= ((price as usize <= cell % 8) as u64) << (cell / 8);
        cell += 1;
    }
    spaces
};

/// By direction, space and die: where a move can stop.
static REACH: [[[Spaces; 6]; 50]; 2] = {
    let mut reach = [[[Spaces::NONE; 6]; 50]; 2];
    let mut row = 0;
    while row < 100 {
        let mut ring = Spaces::NONE.with(Space((row % 50) as u8));
        let mut pips = 0;
        while pips < 6 {
            ring = ring.advanced(row < 50);
            reach[row / 50][row % 50][pips] = ring;
            pips += 1;
        }
        row += 1;
    }
    reach
};

/// From each space, the fewest steps forward to Port Royal.
static TO_PORT_ROYAL: [u8; 50] = {
    let mut steps = [0; 50];
    let mut space = 50;
    while space > 0 {
        space -= 1;
        // At a fork the inner lane, which has the higher numbers, is the shorter one.
        steps[space] = 1 + steps[Space(space as u8).neighbours(true).0.ilog2() as usize];
    }
    steps
};

/// A set of spaces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spaces(u64);

impl Spaces {
    pub const NONE: Self = Self(0);
    /// The lairs and Port Royal.
    pub const FREE: Self = Self(AFFORDABLE[0][0]);
    pub const SEAS: Self = Self(AFFORDABLE[0][7] & !Self::FREE.0);

    /// The spaces whose price `holds` can pay, the free ones among them.
    pub fn payable(holds: Holds) -> Self {
        let (food, gold) = (holds.total(Good::Food).min(7), holds.total(Good::Gold).min(7));
        Self(AFFORDABLE[0][usize::from(food)] | AFFORDABLE[1][usize::from(gold)])
    }

    #[must_use]
    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, space: Space) -> bool {
        self.0 & (1 << space.0) != 0
    }

    #[must_use]
    pub const fn with(self, space: Space) -> Self {
        Self(self.0 | 1 << space.0)
    }

    #[must_use]
    pub fn without(self, space: Space) -> Self {
        Self(self.0 & !(1 << space.0))
    }

    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Space> + Clone {
        super::bits::ones(self.0).map(Space)
    }

    /// Every space that is one step on from one of these.
    const fn advanced(mut self, forward: bool) -> Self {
        let mut next = Self::NONE;
        while self.0 != 0 {
            next = next.union(Space(self.0.trailing_zeros() as u8).neighbours(forward));
            self.0 &= self.0 - 1;
        }
        next
    }
}

impl FromIterator<Space> for Spaces {
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Self {
        spaces.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Where a ship is in the race: lap 0 at the start, below it behind the start, 1 at the finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub space: Space,
    pub lap: i16,
}

impl Place {
    pub const START: Self = Self { space: Space::PORT_ROYAL, lap: 0 };

    pub fn is_finish(self) -> bool {
        self.lap > 0
    }

    /// The fewest spaces left to the finish.
    pub fn to_go(self) -> i32 {
        i32::from(TO_PORT_ROYAL[self.space.index()]) - LAP * i32::from(self.lap)
    }

    pub fn points(self) -> i32 {
        let rounded = self.is_finish() || self.lap == 0 && self.space != Space::PORT_ROYAL;
        if rounded { self.space.points() } else { -5 }
    }

    /// Where a move forward can stop: a ship that has rounded the island stops at the finish.
    pub fn ahead(self, die: Die) -> Spaces {
        let finishes = self.to_go() <= die.pips().into();
        std::hint::select_unpredictable(finishes, Spaces::NONE.with(Space::PORT_ROYAL), self.space.ahead(die))
    }

    /// The place after a move to `space`. Numbers rise along the track, but for the step into Port Royal.
    pub(super) fn after(self, space: Space, heading: Heading) -> Self {
        let laps = match heading {
            Heading::Forward => i16::from(space < self.space),
            Heading::Backward | Heading::FallBack => -i16::from(space > self.space),
        };
        Self { space, lap: self.lap.saturating_add(laps) }
    }
}
