//! An island as its data file has it, checked when it is made.

use super::moves::Moves;
use super::{Site, Space, Spaces};
use crate::rules::{Cargo, Die};

include!(concat!(env!("OUT_DIR"), "/islands.rs"));

const LONGEST_MOVE: usize = Die::ALL.len();
/// The treasure cards that are left when the Ghost Ship has Lady Beth.
const MOST_LAIRS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Outer,
    Inner,
}

/// Two lanes between the spaces where they `part` and `meet`. The outer one is numbered first.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub part: u8,
    pub first_inner: u8,
    pub meet: u8,
}

/// What races between four mates have shown. The first screen quotes it.
#[derive(Clone, Copy)]
pub struct Measured {
    pub rounds: u8,
    /// Of a hundred races, for one seat with a head start of 1, 2 and 3.
    pub head_start_wins: [u8; 3],
}

#[derive(Clone, Copy)]
pub struct Data {
    /// Its place in [`Island::all`].
    pub number: u8,
    /// Its name in records and of its files.
    pub id: &'static str,
    pub name: &'static str,
    pub harbour: &'static str,
    /// As printed, from space 1 on.
    pub(super) sites: &'static [Site],
    pub(super) forks: &'static [Fork],
    /// Of the last spaces, which are those past the red line.
    pub scores: &'static [u8],
    pub finish: u8,
    pub measured: Measured,
}

pub struct Island {
    pub data: Data,
    pub(super) moves: Moves,
    pub(super) all: Spaces,
    /// No shuffle moves these.
    pub(super) ports: Spaces,
}

impl Island {
    /// The island of the box.
    pub const fn printed() -> &'static Self {
        &JAMAICA
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        ISLANDS.iter().copied()
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|island| island.data.id == id)
    }

    /// Faulty data fails the build.
    const fn checked(data: Data) -> Self {
        if let Some(fault) = data.fault() {
            panic!("{}", fault);
        }
        let mut all = Spaces::NONE.with(Space::HARBOUR);
        let mut ports = Spaces::NONE;
        let mut space = Space(1);
        while (space.0 as usize) < data.count() {
            all = all.with(space);
            if let Site::Port(_) = data.sites[space.index() - 1] {
                ports = ports.with(space);
            }
            space.0 += 1;
        }
        Self { data, moves: Moves::of(&data), all, ports }
    }

    pub fn spaces(&self) -> Spaces {
        self.all
    }

    pub fn lair_count(&self) -> usize {
        self.data.sites.iter().filter(|&&site| site == Site::Lair).count()
    }

    /// The lane that `space` lies on, between a fork and the place where the lanes meet again.
    pub fn lane(&self, space: Space) -> Option<Lane> {
        let fork = self.data.forks.iter().find(|fork| fork.part < space.0 && space.0 < fork.meet)?;
        Some(if space.0 < fork.first_inner { Lane::Outer } else { Lane::Inner })
    }

    /// For each fork, the spaces of its outer lane and of its inner one.
    pub fn forks(&self) -> impl Iterator<Item = [Spaces; 2]> {
        let lanes = |fork: &Fork| [fork.part + 1..fork.first_inner, fork.first_inner..fork.meet];
        self.data.forks.iter().map(move |fork| lanes(fork).map(|lane| lane.map(Space).collect()))
    }
}

impl Data {
    /// The spaces, with the harbour.
    pub(super) const fn count(&self) -> usize {
        self.sites.len() + 1
    }

    const fn fault(&self) -> Option<&'static str> {
        if self.count() > Space::MOST {
            return Some("an island has at most 64 spaces");
        }
        let mut lairs = 0;
        let mut index = 0;
        while index < self.sites.len() {
            match self.sites[index] {
                Site::Lair => lairs += 1,
                Site::Sea(1..=Cargo::MOST) | Site::Port(1..=Cargo::MOST) => {}
                Site::Harbour | Site::Sea(_) | Site::Port(_) => return Some("a price is from 1 to 7"),
            }
            index += 1;
        }
        let mut lap = self.count();
        let mut last_meeting = 1;
        let mut index = 0;
        while index < self.forks.len() {
            let Fork { part, first_inner, meet } = self.forks[index];
            if part < last_meeting || first_inner <= part + 1 || meet <= first_inner {
                return Some("forks follow one another, and each has two lanes");
            } else if first_inner - part - 1 <= meet - first_inner {
                return Some("the outer lane is the longer one");
            }
            lap = lap.saturating_sub((first_inner - part - 1) as usize);
            last_meeting = meet;
            index += 1;
        }
        let home_stretch = self.count().saturating_sub(last_meeting as usize);
        if lairs > MOST_LAIRS {
            Some("there are treasures for 11 lairs at most")
        } else if lap <= 2 * LONGEST_MOVE {
            Some("the shortest lap is longer than two moves")
        } else if home_stretch < LONGEST_MOVE {
            Some("no move that finishes has a choice of lanes")
        } else if self.scores.is_empty() || self.scores.len() > home_stretch {
            Some("the red line lies between the last fork and the harbour")
        } else {
            None
        }
    }
}

impl PartialEq for Island {
    fn eq(&self, other: &Self) -> bool {
        self.data.number == other.data.number
    }
}

impl Eq for Island {}

impl std::fmt::Debug for Island {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.data.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_in_the_data_is_named() {
        let sound = TORTUGA.data;
        let forked =
            |part, first_inner, meet| Data { forks: vec![Fork { part, first_inner, meet }].leak(), ..sound };
        let cases = [
            (Data { sites: &[Site::Sea(1); 64], ..sound }, "at most 64"),
            (Data { sites: &[Site::Sea(8); 27], ..sound }, "a price"),
            (Data { sites: &[Site::Port(0); 27], ..sound }, "a price"),
            (Data { sites: &[Site::Lair; 27], ..sound }, "11 lairs"),
            (Data { sites: &[Site::Sea(1); 11], forks: &[], ..sound }, "shortest lap"),
            (Data { scores: &[2; 8], ..sound }, "red line"),
            (forked(4, 5, 7), "two lanes"),
            (forked(4, 7, 9), "longer one"),
            (forked(15, 21, 23), "choice of lanes"),
            (forked(30, 36, 38), "choice of lanes"),
        ];
        for (data, cause) in cases {
            assert!(data.fault().is_some_and(|fault| fault.contains(cause)), "{cause}: {:?}", data.fault());
        }
        assert_eq!(forked(4, 9, 11).fault(), None);
    }
}
