//! Why a text is not a game that we can open. The message catalogue has the words for each cause.

use serde_json::value::RawValue;

use super::Record;
use crate::rules::{BadDeal, Illegal};

/// A refused record, and what can be saved of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub fault: Fault,
    /// The game up to the damage, if it had begun by then.
    pub sound_part: Option<Box<Record>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    TooManySteps,
    /// A backup is past one of its limits.
    LargeBackup,
    BrokenLink,
    NotJson {
        line: usize,
        column: usize,
    },
    NotARecord,
    NewerVersion(u64),
    /// From a newer version, as are an unknown island, bot or step.
    UnknownOption(String),
    UnknownIsland(String),
    UnknownBot(String),
    /// This word in `spaces`.
    UnknownSite(String),
    BadDeal(BadDeal),
    HeadStartCount {
        found: usize,
        seats: usize,
    },
    /// This value in `head_start`.
    HeadStart(String),
    /// This field is missing, or has the wrong kind of value.
    BadField(&'static str),
    SeatCount(usize),
    LongName,
    Step {
        index: usize,
        flaw: Flaw,
    },
}

/// What is wrong with one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is not an object with one key.
    NotAStep,
    Unknown(String),
    BadValue(String),
    Illegal(Illegal),
}

impl Refusal {
    pub(super) fn offering(fault: Fault, record: Record) -> Self {
        Self { fault, sound_part: (!record.steps.is_empty()).then(|| Box::new(record)) }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self { fault, sound_part: None }
    }
}

/// As much of a stranger's text as a message should repeat.
pub(super) fn excerpt(text: &str) -> String {
    first_letters(text.chars())
}

/// The same, without the indentation.
pub(super) fn excerpt_of_json(json: &RawValue) -> String {
    let mut in_quotes = false;
    first_letters(json.get().chars().filter(|&letter| {
        if letter == '"' {
            in_quotes = !in_quotes;
        }
        in_quotes || letter != ' '
    }))
}

fn first_letters(letters: impl Iterator<Item = char>) -> String {
    letters.filter(|letter| !letter.is_control()).take(60).collect()
}
