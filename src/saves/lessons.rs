//! What each person has been taught at the table, by name. Losing it only repeats a lesson.

use std::collections::{BTreeMap, BTreeSet};

use super::Saves;
use crate::logbook::NameKey;
use crate::record::{self, Named};

const LESSONS: &str = "jamaica.lessons";

/// Something that the table explains in a line or two, in the order of a station's help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Goal,
    Dice,
    Card,
    Holds,
    Price,
    Shortage,
    Battle,
    FullHolds,
    Lair,
    Treasure,
}

record::named!(Subject: Goal "goal", Dice "dice", Card "card", Holds "holds", Price "price",
    Shortage "shortage", Battle "battle", FullHolds "full-holds", Lair "lair", Treasure "treasure");
record::stored_by_name!(Subject);

impl Subject {
    /// What a first game opens with.
    pub const BASICS: [Self; 4] = [Self::Goal, Self::Dice, Self::Card, Self::Holds];

    /// The first follows the last.
    #[must_use]
    pub fn next(self) -> Self {
        Self::every().find(|&other| other > self).unwrap_or(Self::Goal)
    }

    #[must_use]
    pub fn previous(self) -> Self {
        Self::every().find(|other| other.next() == self).unwrap_or(self)
    }
}

type Learned = BTreeMap<String, BTreeSet<Subject>>;

impl Saves {
    pub fn lessons_of(&self, name: &str) -> BTreeSet<Subject> {
        let mut learned = self.lessons();
        learned.remove(&spelling_in(&learned, name)).unwrap_or_default()
    }

    /// Notes that each of these people has been taught each of these subjects.
    pub fn keep_lessons<'a>(&mut self, names: impl IntoIterator<Item = &'a str>, subjects: &[Subject]) {
        let mut learned = self.lessons();
        for name in names {
            learned.entry(spelling_in(&learned, name)).or_default().extend(subjects);
        }
        self.put(LESSONS, record::to_json(&learned));
    }

    fn lessons(&self) -> Learned {
        self.get(LESSONS).and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }
}

/// The spelling under which this person is known already, or else their `name`.
fn spelling_in(learned: &Learned, name: &str) -> String {
    let person = NameKey::of(name);
    learned.keys().find(|known| NameKey::of(known) == person).map_or(name, String::as_str).to_owned()
}
