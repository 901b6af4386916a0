//! All that is looked up in the logbook. It is worked out in one pass when the races change, so that no
//! screen has to go through them.

use std::collections::{BTreeMap, BTreeSet};

use super::career::Totals;
use super::people::People;
use super::streak::Streaks;
use super::{Finisher, Logged};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Index {
    pub people: People,
    /// By a person's number.
    pub totals: Vec<Totals>,
    pub streaks: Vec<Streaks>,
    /// By seed, the places of the first tries that count.
    pub first_tries: BTreeMap<String, Vec<usize>>,
    /// Who has finished the latest of them.
    pub last_to_try: Option<usize>,
    pub last_in_campaign: Option<usize>,
}

impl Index {
    /// Whoever had two first tries at a race, on two devices or under two names, knew the luck at the second.
    /// That one stops being rated.
    pub fn of(races: &mut [Logged]) -> Self {
        let people = People::of(races.iter().flat_map(|race| &race.finishers).filter_map(Finisher::name));
        let mut index = Self { totals: vec![Totals::default(); people.names().len()], ..Self::default() };
        let mut days = vec![BTreeMap::new(); people.names().len()];
        let mut tried = BTreeSet::new();
        for (place, race) in races.iter_mut().enumerate() {
            let seated: Vec<_> = race.finishers.iter().map(|it| people.spelt(it.name()?)).collect();
            let first = seated.first().copied().flatten();
            if let Some(first_try) = &race.first_try {
                if first.is_none_or(|person| tried.insert((person, first_try.seed.clone()))) {
                    index.first_tries.entry(first_try.seed.clone()).or_default().push(place);
                    index.last_to_try = first.or(index.last_to_try);
                } else {
                    race.is_rated = false;
                }
            }
            if race.finishers.iter().any(|finisher| finisher.stars.is_some()) {
                index.last_in_campaign = first.or(index.last_in_campaign);
            }
            if let Some((person, day)) = first.zip(race.day()) {
                days[person].insert(day, race.finishers[0].zone);
            }
            for person in BTreeSet::from_iter(seated.iter().copied().flatten()) {
                index.totals[person].count(person, place, race, &seated);
            }
        }
        Self { people, streaks: days.into_iter().map(Streaks::of).collect(), ..index }
    }
}
