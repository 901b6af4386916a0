//! What the logbook says of each name.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

use super::rating::rating;
use super::{Finisher, Logbook, Logged, Who};
use crate::record::{Level, Named};
use crate::review::Feat;

/// The table has the names that have raced last, up to this many.
const MOST_NAMES: usize = 100;

/// A row of the family's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sailor {
    pub name: String,
    pub races: usize,
    /// A shared win is a win.
    pub wins: usize,
    pub best: i32,
    pub rating: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    pub sailor: Sailor,
    /// The oldest first.
    pub accuracies: Vec<Graded>,
    pub tallies: Vec<Tally>,
    /// Each with how often it was won.
    pub honours: Vec<(Feat, usize)>,
}

/// The accuracy in one race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graded {
    pub percent: u8,
    /// In other races, hints may have helped.
    pub is_rated: bool,
}

/// How often somebody has finished ahead of a rival, level, and behind. Each bot of a level counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rival: Who,
    pub counts: [usize; 3],
}

impl Logbook {
    /// The most wins first.
    pub fn table(&self) -> Vec<Sailor> {
        let latest_first =
            self.races.iter().rev().flat_map(|race| &race.finishers).filter_map(Finisher::name);
        let mut seen = BTreeSet::new();
        let names = latest_first.filter(|&name| seen.insert(name)).take(MOST_NAMES);
        let mut table: Vec<_> = names.map(|name| self.sailor(name)).collect();
        table.sort_by_key(|sailor| Reverse(sailor.wins));
        table
    }

    fn finishes<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (&'a Logged, &'a Finisher)> + Clone {
        self.races.iter().filter_map(move |race| Some((race, race.finish_of(name)?)))
    }

    fn sailor(&self, name: &str) -> Sailor {
        let finishes = self.finishes(name).map(|(_, own)| own);
        Sailor {
            name: name.into(),
            races: finishes.clone().count(),
            wins: finishes.clone().filter(|own| own.rank == 1).count(),
            best: finishes.map(|own| own.score).max().unwrap_or(0),
            rating: rating(self.finishes(name)),
        }
    }

    /// With a tally against each of `others` and each level of bot that `name` has met.
    pub fn career(&self, name: &str, others: &[Sailor]) -> Career {
        let people = others.iter().filter(|other| other.name != name).map(|it| Who::Person(it.name.clone()));
        let rivals = people.chain(Level::every().map(Who::Bot));
        let mut tallies: Vec<_> = rivals.map(|rival| Tally { rival, counts: [0; 3] }).collect();
        let mut accuracies = Vec::new();
        let mut honours: Vec<_> = Feat::every().map(|feat| (feat, 0)).collect();
        for (race, own) in self.finishes(name) {
            if let Some(percent) = own.accuracy {
                accuracies.push(Graded { percent, is_rated: race.is_rated });
            }
            if let Some(feat) = own.honour {
                honours[feat as usize].1 += 1;
            }
            for rival in &race.finishers {
                let column = match own.rank.cmp(&rival.rank) {
                    Ordering::Less => 0,
                    Ordering::Equal => 1,
                    Ordering::Greater => 2,
                };
                let tally = tallies.iter_mut().find(|tally| Some(&tally.rival) == rival.who.as_ref());
                if let Some(tally) = tally {
                    tally.counts[column] += 1;
                }
            }
        }
        tallies.retain(|tally| tally.counts != [0; 3]);
        honours.retain(|&(_, count)| count > 0);
        Career { sailor: self.sailor(name), accuracies, tallies, honours }
    }
}
