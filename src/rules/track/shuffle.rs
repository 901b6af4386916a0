//! Shuffled waters: dealing an island's sites anew, until they make a good race. `jamaica-cli audit waters`
//! measures what each spoiler does to one.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Heading, Island, Lane, Site, Space, Spaces, Track};
use crate::rules::Die;

/// A price from this on is dear: it takes all that a ship starts with.
const DEAR: u8 = 3;
/// More lairs than this within one move are a heap.
const LAIRS_IN_REACH: usize = 2;

/// What spoils a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    /// The shortest way has more dear spaces in a row than on the printed track.
    Wall,
    /// An outer lane has no lair to pay for its length, or no more than the inner one.
    DeadLane,
    /// Too many lairs lie within one move, on one lane.
    Heap,
}

impl Spoiler {
    pub const ALL: [Self; 3] = [Self::Wall, Self::DeadLane, Self::Heap];
}

impl Track {
    /// A deal that nothing spoils, and that is not the printed one.
    pub fn shuffled(island: &'static Island, rng: &mut impl Rng) -> Self {
        Self::shuffled_by(island, |pile| pile.shuffle(rng))
    }

    /// The same with any way to shuffle a pile. Challenges rest on these deals, so they must never change.
    pub fn shuffled_by(island: &'static Island, mut shuffle: impl FnMut(&mut Vec<Site>)) -> Self {
        loop {
            let track = Self::deal(island, &mut shuffle);
            if track.is_shuffled() && !Spoiler::ALL.into_iter().any(|spoiler| track.has(spoiler)) {
                return track;
            }
        }
    }

    /// For the next race: shuffled waters are dealt again, and printed ones stay.
    #[must_use]
    pub fn anew(self, rng: &mut impl Rng) -> Self {
        if self.is_shuffled() { Self::shuffled(self.island, rng) } else { self }
    }

    pub fn any_shuffle(island: &'static Island, rng: &mut impl Rng) -> Self {
        Self::deal(island, |pile| pile.shuffle(rng))
    }

    /// The ports' prices among the ports, and the other sites among the other spaces.
    fn deal(island: &'static Island, mut shuffle: impl FnMut(&mut Vec<Site>)) -> Self {
        let is_port = |site: &Site| matches!(site, Site::Port(_));
        let (mut ports, mut others): (Vec<_>, Vec<_>) = island.data.sites.iter().copied().partition(is_port);
        shuffle(&mut ports);
        shuffle(&mut others);
        let deal = |site| if is_port(site) { ports.pop() } else { others.pop() };
        Self::with(island, &island.data.sites.iter().filter_map(deal).collect::<Vec<_>>())
    }

    /// For each fork, how many more lairs its outer lane has than its inner one.
    pub fn more_lairs_outside(&self) -> impl Iterator<Item = i32> {
        let lairs_in = |lane: Spaces| lane.among(self.lairs()).iter().count() as i32;
        self.island.forks().map(move |[outer, inner]| lairs_in(outer) - lairs_in(inner))
    }

    fn longest_wall(&self) -> usize {
        let shortest_way =
            self.island.all.iter().filter(|&space| self.island.lane(space) != Some(Lane::Outer));
        let cheap = self.costing_at_most(DEAR - 1);
        let walls = shortest_way.scan(0, |wall, space| {
            *wall = if cheap.contains(space) { 0 } else { *wall + 1 };
            Some(*wall)
        });
        walls.max().unwrap_or(0)
    }

    pub fn has(&self, spoiler: Spoiler) -> bool {
        let island = self.island;
        let lairs = self.lairs();
        let lairs_in = |spaces: Spaces| spaces.among(lairs).iter().count();
        match spoiler {
            Spoiler::Wall => self.longest_wall() > Self::printed(island).longest_wall(),
            Spoiler::DeadLane => self.more_lairs_outside().any(|more| more < 1),
            Spoiler::Heap => {
                let heaped = |from: Space| {
                    let longest = Die::ALL[Die::ALL.len() - 1];
                    let route = |to| island.sailing(from, to, Heading::Forward, longest).entered;
                    island.ahead(from, longest).iter().any(|to| lairs_in(route(to)) > LAIRS_IN_REACH)
                };
                island.all.iter().any(heaped)
            }
        }
    }
}
