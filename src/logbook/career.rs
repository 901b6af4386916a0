//! What the logbook says of each person.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::progress::{Progress, RatingChange, Weakness};
use super::rating::Rating;
use super::{Logbook, Logged, Who, short_names};
use crate::record::{Level, Named, Style};
use crate::review::Feat;

/// The table has the people who have raced last, up to this many.
const MOST_NAMES: usize = 100;

/// How many of the latest races the chart of accuracies has, and how many its average is of.
pub const RACES_DRAWN: usize = 60;
pub const RACES_AVERAGED: usize = 10;

/// A row of the family's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sailor {
    pub name: String,
    /// It differs from every other in the table.
    pub short_name: String,
    pub races: usize,
    /// A shared win is a win.
    pub wins: usize,
    pub best: i32,
    pub rating: Option<i32>,
    /// There is a rating, and it comes from few races.
    pub is_provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    pub sailor: Sailor,
    /// As many of the latest as the chart needs, the oldest first.
    pub accuracies: Vec<Graded>,
    pub tallies: Vec<Tally>,
    /// Each with how often it was won.
    pub honours: Vec<(Feat, usize)>,
    pub weakness: Option<Weakness>,
}

/// The accuracy in one race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graded {
    pub percent: u8,
    /// In other races, hints may have helped.
    pub is_rated: bool,
}

/// How often somebody has finished ahead of a rival, level, and behind. Each plain bot of a level counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// A person has their short name.
    pub rival: Who,
    /// Of a named rival.
    pub style: Option<Style>,
    pub counts: [usize; 3],
}

/// One person's races, added up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Totals {
    races: usize,
    wins: usize,
    best: Option<i32>,
    rating: Rating,
    accuracies: Vec<Graded>,
    pub progress: Progress,
    /// By the number of the feat, of the rival, and of the level and style.
    honours: BTreeMap<usize, usize>,
    against_people: BTreeMap<usize, [usize; 3]>,
    against_bots: BTreeMap<(usize, Option<usize>), [usize; 3]>,
    /// The place of their latest race in the logbook, and their seat in it.
    latest: (usize, usize),
}

impl Totals {
    /// Adds the race in `place`. `seated` has the number of the person in each of its seats.
    pub fn count(&mut self, person: usize, place: usize, race: &Logged, seated: &[Option<usize>]) {
        // After a merge a person may be in a race twice, and then their better finish counts.
        let finishes = race.finishers.iter().enumerate().filter(|&(seat, _)| seated[seat] == Some(person));
        let Some((seat, own)) = finishes.min_by_key(|(_, finisher)| finisher.rank) else { return };
        self.latest = (place, seat);
        self.races += 1;
        self.wins += usize::from(own.rank == 1);
        self.best = self.best.max(Some(own.score));
        let before = self.rating.points();
        let change = self.rating.count(race, own).map(|after| RatingChange { before, after });
        self.progress.count(race.key, own, change);
        self.accuracies.extend(own.accuracy.map(|percent| Graded { percent, is_rated: race.is_rated }));
        if let Some(feat) = own.honour {
            *self.honours.entry(feat as usize).or_default() += 1;
        }
        for (rival, &number) in race.finishers.iter().zip(seated) {
            let counts = match (&rival.who, number) {
                (Some(Who::Bot(level)), _) => {
                    self.against_bots.entry(number_of(*level, rival.style)).or_default()
                }
                (_, Some(number)) if number != person => self.against_people.entry(number).or_default(),
                (Some(Who::Person(_)) | None, _) => continue,
            };
            let column = match own.rank.cmp(&rival.rank) {
                Ordering::Less => 0,
                Ordering::Equal => 1,
                Ordering::Greater => 2,
            };
            counts[column] += 1;
        }
    }

    fn sailor(&self, name: &str, short_name: String) -> Sailor {
        Sailor {
            name: name.into(),
            short_name,
            races: self.races,
            wins: self.wins,
            best: self.best.unwrap_or(0),
            rating: self.rating.points(),
            is_provisional: self.rating.is_provisional(),
        }
    }
}

fn number_of(level: Level, style: Option<Style>) -> (usize, Option<usize>) {
    (level as usize, style.map(|style| style as usize))
}

impl Logbook {
    /// The most wins first.
    pub fn table(&self) -> Vec<Sailor> {
        let mut people: Vec<_> = self.index.people.names().iter().zip(&self.index.totals).collect();
        people.sort_by_key(|&(_, &Totals { latest: (place, seat), .. })| (Reverse(place), seat));
        people.truncate(MOST_NAMES);
        people.sort_by_key(|(_, totals)| Reverse(totals.wins));
        let names: Vec<_> = people.iter().map(|(name, _)| name.as_str()).collect();
        let rows = people.iter().zip(short_names(&names));
        rows.map(|((name, totals), short_name)| totals.sailor(name, short_name)).collect()
    }

    /// Of somebody in `table`, with a tally against each of the others and each bot that they have met.
    pub fn career(&self, name: &str, table: &[Sailor]) -> Option<Career> {
        let people = &self.index.people;
        let person = people.find(name)?;
        let sailor = table.iter().find(|sailor| people.spelt(&sailor.name) == Some(person))?.clone();
        let Totals { accuracies, honours, against_people, against_bots, progress, .. } =
            &self.index.totals[person];
        let against_person = |other: &Sailor| {
            let counts = *against_people.get(&people.spelt(&other.name)?)?;
            Some(Tally { rival: Who::Person(other.short_name.clone()), style: None, counts })
        };
        let against_bot = |(level, style)| {
            Some(Tally {
                rival: Who::Bot(level),
                style,
                counts: *against_bots.get(&number_of(level, style))?,
            })
        };
        let rivals = Style::every().map(|style| (Level::Mate, Some(style)));
        let bots = rivals.chain(Level::every().map(|level| (level, None))).filter_map(against_bot);
        Some(Career {
            sailor,
            weakness: progress.weakness(),
            accuracies: accuracies[accuracies.len().saturating_sub(RACES_DRAWN + RACES_AVERAGED)..].to_vec(),
            tallies: table.iter().filter_map(against_person).chain(bots).collect(),
            honours: Feat::every().filter_map(|feat| Some((feat, *honours.get(&(feat as usize))?))).collect(),
        })
    }
}
