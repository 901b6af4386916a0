//! Where a move or a fall-back can stop, and the way there.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Space, Spaces};
use crate::rules::{Die, Holds};

/// The way that a ship sails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Forward,
    Backward,
    /// Backward after a shortage, to the first space that it can pay.
    FallBack,
}

/// By space and die: where a move can stop.
type Reach = [[Spaces; Die::ALL.len()]; Space::COUNT];

static AHEAD: Reach = reach(true);
static BEHIND: Reach = reach(false);

const fn reach(forward: bool) -> Reach {
    let mut reach = [[Spaces::NONE; Die::ALL.len()]; Space::COUNT];
    let mut from = 0;
    while from < Space::COUNT {
        let (mut stops, mut die) = (Spaces::NONE.with(Space(from as u8)), 0);
        while die < Die::ALL.len() {
            let mut before = stops;
            stops = Spaces::NONE;
            while let Some(space) = before.pop() {
                stops = stops.union(if forward { space.next() } else { space.previous() });
            }
            reach[from][die] = stops;
            die += 1;
        }
        from += 1;
    }
    reach
}

impl Space {
    /// The spaces exactly `die` ahead, by every lane, with no stop at the finish.
    pub fn ahead(self, die: Die) -> Spaces {
        AHEAD[self.index()][usize::from(die.pips()) - 1]
    }

    /// The spaces exactly `die` behind, by every lane.
    pub fn behind(self, die: Die) -> Spaces {
        BEHIND[self.index()][usize::from(die.pips()) - 1]
    }

    /// On each way back, the first space that `holds` can pay.
    pub fn fall_backs(self, holds: Holds) -> Spaces {
        let payable = Spaces::payable(holds);
        let (mut stops, mut drifting) = (Spaces::NONE, self.behind(Die::ALL[0]));
        while drifting != Spaces::NONE {
            stops = stops.union(drifting.among(payable));
            drifting = drifting.minus(payable).one_step(Heading::FallBack);
        }
        stops
    }

    /// The spaces that a ship enters on its way to `to`. No move is long enough to get past a fork
    /// by its outer lane, so the shortest way is the one taken.
    pub fn route(self, to: Self, heading: Heading) -> ArrayVec<Self, { Self::COUNT }> {
        let mut route = ArrayVec::new();
        let mut here = self;
        while here != to {
            let onward = Spaces::NONE.with(here).one_step(heading);
            here = onward.iter().min_by_key(|next| next.steps_to(to, heading)).unwrap_or(to);
            route.push(here);
        }
        route
    }

    fn steps_to(self, to: Self, heading: Heading) -> usize {
        let rings = std::iter::successors(Some(Spaces::NONE.with(self)), |ring| Some(ring.one_step(heading)));
        rings.take_while(|ring| !ring.contains(to)).count()
    }
}

impl Spaces {
    /// Every space that is one step on from one of these.
    #[inline]
    fn one_step(self, heading: Heading) -> Self {
        let reach = if heading == Heading::Forward { &AHEAD } else { &BEHIND };
        self.iter().fold(Self::NONE, |next, space| next.union(reach[space.index()][0]))
    }
}
