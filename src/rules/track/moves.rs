//! Where a move can stop, and how far it is to the harbour: tables that are worked out once for each island.

use super::island::{Data, Fork};
use super::{Heading, Island, Space, Spaces};
use crate::rules::Die;

/// By space and die: where a move can stop.
type Reach = [[Spaces; Die::ALL.len()]; Space::MOST];

pub(super) struct Moves {
    ahead: Reach,
    behind: Reach,
    /// The spaces behind, as far as the harbour or a choice of lanes.
    one_way_back: [Spaces; Space::MOST],
    /// The fewest steps forward into the harbour: from there itself, a whole lap.
    pub to_harbour: [u8; Space::MOST],
}

impl Moves {
    pub const fn of(data: &Data) -> Self {
        let mut next = [Spaces::NONE; Space::MOST];
        let mut previous = [Spaces::NONE; Space::MOST];
        let mut to_harbour = [0; Space::MOST];
        // Going backward, each space finds those ahead of it done, and the harbour still at 0.
        let mut space = Space(data.count() as u8);
        while space.0 > 0 {
            space.0 -= 1;
            next[space.index()] = step_ahead(data, space);
            let mut onward = next[space.index()];
            let mut fewest = u8::MAX;
            while let Some(other) = onward.pop() {
                previous[other.index()] = previous[other.index()].with(space);
                if to_harbour[other.index()] < fewest {
                    fewest = to_harbour[other.index()];
                }
            }
            to_harbour[space.index()] = fewest + 1;
        }
        let mut one_way_back = [Spaces::NONE; Space::MOST];
        while space.index() + 1 < data.count() {
            space.0 += 1;
            let mut astern = previous[space.index()];
            if let (Some(only), None) = (astern.pop(), astern.pop()) {
                one_way_back[space.index()] = one_way_back[only.index()].with(only);
            }
        }
        Self { ahead: reach(&next), behind: reach(&previous), one_way_back, to_harbour }
    }
}

/// One or two spaces.
const fn step_ahead(data: &Data, space: Space) -> Spaces {
    let following = Spaces::NONE.with(Space((space.0 + 1) % data.count() as u8));
    let mut fork = 0;
    while fork < data.forks.len() {
        let Fork { part, first_inner, meet } = data.forks[fork];
        if space.0 == part {
            return following.with(Space(first_inner));
        } else if space.0 + 1 == first_inner {
            return Spaces::NONE.with(Space(meet));
        }
        fork += 1;
    }
    following
}

const fn reach(step: &[Spaces; Space::MOST]) -> Reach {
    let mut reach = [[Spaces::NONE; Die::ALL.len()]; Space::MOST];
    let mut from = 0;
    while from < Space::MOST {
        let mut stops = Spaces::NONE.with(Space(from as u8));
        let mut die = 0;
        while die < Die::ALL.len() {
            let mut before = stops;
            stops = Spaces::NONE;
            while let Some(space) = before.pop() {
                stops = stops.union(step[space.index()]);
            }
            reach[from][die] = stops;
            die += 1;
        }
        from += 1;
    }
    reach
}

impl Island {
    /// The spaces exactly `die` ahead, by every lane, with no stop at the finish.
    pub fn ahead(&self, space: Space, die: Die) -> Spaces {
        self.moves.ahead[space.index()][usize::from(die.pips()) - 1]
    }

    /// The spaces exactly `die` behind, by every lane.
    pub fn behind(&self, space: Space, die: Die) -> Spaces {
        self.moves.behind[space.index()][usize::from(die.pips()) - 1]
    }

    /// Every space that is one step on from one of `spaces`.
    #[inline]
    pub(super) fn one_step(&self, spaces: Spaces, heading: Heading) -> Spaces {
        let reach = if heading == Heading::Forward { &self.moves.ahead } else { &self.moves.behind };
        spaces.iter().fold(Spaces::NONE, |next, space| next.union(reach[space.index()][0]))
    }

    /// On each way back from `space`, the first that is `payable`.
    #[inline]
    pub(super) fn first_astern(&self, space: Space, payable: Spaces) -> Spaces {
        match self.moves.one_way_back[space.index()].among(payable).last() {
            Some(nearest) => Spaces::NONE.with(nearest),
            None => self.drift(space, payable).among(payable),
        }
    }

    /// Of a fall-back from `space`, by every way back: the spaces that it passes, and the first `payable` ones.
    pub fn drift(&self, space: Space, payable: Spaces) -> Spaces {
        let mut entered = Spaces::NONE;
        let mut drifting = self.behind(space, Die::ALL[0]);
        while drifting != Spaces::NONE {
            entered = entered.union(drifting);
            drifting = self.one_step(drifting.minus(payable), Heading::FallBack);
        }
        entered
    }
}
