//! The waters as they look from one place. This is all that the network knows of a track: no input is for a
//! space by its number, or for an island by its name.

use super::layer::{Facts, mask};
use crate::rules::{Cargo, Die, Good, Lane, Place, Site, Space, Spaces, Track};

pub(super) const ROWS: usize = 329;
const AMOUNTS: usize = 11;

pub(super) type Waters = Facts<AMOUNTS, 48>;

/// As far as one die goes, and as far as both.
const MOVE: usize = Die::ALL.len();
const DAY: usize = 2 * MOVE;
/// A bearing is a distance ahead by the inner lanes, or by the outer ones, or astern by any.
pub(super) const BEARINGS: usize = 2 * DAY + MOVE;

/// A bit for each bearing.
#[derive(Clone, Copy)]
pub(super) struct Bearings(pub u64);

impl Bearings {
    /// A bit for each distance ahead, by any lane.
    pub fn ahead(self) -> u64 {
        (self.0 | self.0 >> DAY) & ((1 << DAY) - 1)
    }

    pub fn astern(self) -> u64 {
        self.0 >> (2 * DAY)
    }

    /// For how many faces of a die it holds on the inner lanes.
    pub fn faces(self) -> i32 {
        (self.0 & ((1 << MOVE) - 1)).count_ones() as i32
    }
}

pub(super) struct Lookout {
    /// By bearing. Where the outer way is the inner one, and beyond the finish, there are none.
    spaces: [Spaces; BEARINGS.next_multiple_of(8)],
    pub waters: Waters,
    pub to_go: i32,
    pub points: i32,
    /// The lairs that are ahead, or just astern.
    pub lairs_on_the_way: Spaces,
}

impl Lookout {
    pub fn new(track: &Track, place: Place) -> Self {
        let island = track.island;
        let [inner, outer] =
            [Lane::Inner, Lane::Outer].map(|lane| island.way_ahead(place, lane).take(Space::MOST));
        let mut spaces = [Spaces::NONE; _];
        for (distance, there) in inner.clone().take(DAY).enumerate() {
            spaces[distance] = Spaces::NONE.with(there.space);
        }
        for (distance, there) in outer.clone().take(DAY).enumerate() {
            spaces[DAY + distance] = Spaces::NONE.with(there.space).minus(spaces[distance]);
        }
        if !place.is_finish() {
            for (distance, die) in Die::ALL.into_iter().enumerate() {
                spaces[2 * DAY + distance] = island.behind(place.space, die);
            }
        }
        let [inner_way, outer_way]: [Spaces; 2] =
            [&inner, &outer].map(|way| way.clone().map(|there| there.space).collect());
        let just_astern = spaces[2 * DAY].union(spaces[2 * DAY + 1]);
        let to_go = island.to_go(place);
        let points = island.points(place);

        let mut waters = Waters::new();
        for bearing in &spaces[..BEARINGS] {
            waters.flags([(8, bearing.iter().fold(0, |kinds, space| kinds | 1 << kind(track.site(space))))]);
        }
        let to_red_line = to_go - island.data.scores.len() as i32;
        waters.one_of(0, 33, to_go);
        waters.one_of(-9, 23, to_red_line);
        waters.one_of(0, 7, kind(track.site(place.space)));
        waters.one_of(0, 2, island.lane(place.space).map_or(0, |lane| 1 + lane as i32));
        waters.amount(to_go.min(50) as f32 / 10.0);
        waters.amount(to_red_line.clamp(0, 24) as f32 / 10.0);
        waters.amount(points as f32 / 10.0);
        waters.amount(f32::from(island.data.finish) / 10.0);
        waters.amount(outer.count().saturating_sub(inner.count()) as f32 / 6.0);
        for way in [inner_way, outer_way.minus(inner_way)] {
            let prices = |good| {
                let prices = way.iter().filter_map(|space| track.price(space));
                f32::from(
                    prices.filter(|price| price.good() == good).map(Cargo::count).map(u16::from).sum::<u16>(),
                )
            };
            waters.amount(prices(Good::Food) / 30.0);
            waters.amount(prices(Good::Gold) / 20.0);
            waters.amount(way.among(track.lairs()).len() as f32 / 3.0);
        }
        debug_assert_eq!(waters.filled(), (AMOUNTS, ROWS));
        let lairs_on_the_way = inner_way.union(outer_way).union(just_astern);
        Self { spaces, waters, to_go, points, lairs_on_the_way }
    }

    /// Where some of `spaces` lie.
    #[inline(always)]
    pub fn bearings(&self, spaces: Spaces) -> Bearings {
        Bearings(mask(&self.spaces, |there| there.meets(spaces)))
    }
}

/// From 0 to 7. Prices that the islands do not have count as the nearest that they do.
fn kind(site: Site) -> i32 {
    match site {
        Site::Harbour | Site::Lair => 0,
        Site::Sea(food) => food.min(4).into(),
        Site::Port(gold) => 4 + i32::from(gold / 2).max(1),
    }
}
