//! A race as it is stored: one line of JSON, `[KEY, MINUTE, FLAGS, SEED, FINISHER, …]`.

use serde::de::value::SeqDeserializer;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Finisher, FirstTry, Logged, Who};
use crate::campaign::Stars;
use crate::record::lenient::or_default;
use crate::record::{Level, Named, Style, to_json};
use crate::review::{Feat, Habits};
use crate::rules::Seat;

/// In bytes. Six of the longest names take less than half of it.
const LONGEST_LINE: usize = 20_000;

/// The bits of `FLAGS`.
const RATED: u8 = 1;
const DAILY: u8 = 2;

struct Line {
    head: Head,
    finishers: Vec<StoredFinisher>,
}

/// The places before the finishers.
#[derive(Deserialize)]
struct Head {
    key: String,
    minute: u32,
    flags: u8,
    #[serde(deserialize_with = "or_default")]
    seed: Option<String>,
}

const HEAD_LENGTH: usize = 4;

/// `[WHO, SCORE, RANK, ACCURACY, HONOUR]`, and then `EXTRAS` if there are any.
#[derive(Serialize, Deserialize)]
struct StoredFinisher(
    #[serde(deserialize_with = "or_default")] Option<StoredWho>,
    i32,
    usize,
    #[serde(deserialize_with = "or_default")] Option<u8>,
    #[serde(deserialize_with = "or_default")] Option<Feat>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")] Extras,
);

const FINISHER_LENGTH: usize = 6;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    #[serde(skip_serializing_if = "is_default")]
    renamed: u32,
    #[serde(skip_serializing_if = "is_default")]
    zone: Option<i32>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    style: Option<Style>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    habits: Option<Habits>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    stars: Option<(String, Stars)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredWho {
    Person(String),
    /// The level, from 0.
    Bot(usize),
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut list = output.serialize_seq(Some(HEAD_LENGTH + self.finishers.len()))?;
        list.serialize_element(&self.head.key)?;
        list.serialize_element(&self.head.minute)?;
        list.serialize_element(&self.head.flags)?;
        list.serialize_element(&self.head.seed)?;
        for finisher in &self.finishers {
            list.serialize_element(finisher)?;
        }
        list.end()
    }
}

impl Line {
    fn read(text: &str) -> Option<Self> {
        if text.len() > LONGEST_LINE {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let finisher = |json: &&RawValue| {
            let items: Vec<&RawValue> = Vec::deserialize(*json).ok()?;
            from_first(FINISHER_LENGTH, &items)
        };
        Some(Self {
            head: from_first(HEAD_LENGTH, &items)?,
            finishers: items
                .iter()
                .skip(HEAD_LENGTH)
                .take(Seat::MOST)
                .map(finisher)
                .collect::<Option<_>>()?,
        })
    }
}

/// Reads the first items of a list, and leaves any others alone.
fn from_first<'a, T: Deserialize<'a>>(count: usize, items: &[&'a RawValue]) -> Option<T> {
    T::deserialize(SeqDeserializer::new(items.iter().copied().take(count))).ok()
}

impl Logged {
    pub(super) fn to_line(&self) -> String {
        let mut flags = 0;
        if self.is_rated {
            flags |= RATED;
        }
        if self.first_try.as_ref().is_some_and(|first| first.is_daily) {
            flags |= DAILY;
        }
        let seed = self.first_try.as_ref().map(|first| first.seed.clone());
        to_json(&Line {
            head: Head { key: format!("{:016x}", self.key), minute: self.minute, flags, seed },
            finishers: self.finishers.iter().map(StoredFinisher::from).collect(),
        })
    }

    pub(super) fn from_line(text: &str) -> Option<Self> {
        let Line { head, finishers } = Line::read(text)?;
        if finishers.len() < 2 {
            return None;
        }
        Some(Self {
            key: u64::from_str_radix(&head.key, 16).ok()?,
            minute: head.minute,
            is_rated: head.flags & RATED != 0,
            first_try: head.seed.map(|seed| FirstTry { seed, is_daily: head.flags & DAILY != 0 }),
            finishers: finishers.into_iter().map(Finisher::from).collect(),
        })
    }
}

impl From<&Finisher> for StoredFinisher {
    fn from(finisher: &Finisher) -> Self {
        let who = finisher.who.as_ref().map(|who| match who {
            Who::Person(name) => StoredWho::Person(name.clone()),
            Who::Bot(level) => StoredWho::Bot(*level as usize),
        });
        let Finisher { renamed, zone, style, habits, .. } = *finisher;
        let extras = Extras { renamed, zone, style, habits, stars: finisher.stars.clone() };
        Self(who, finisher.score, finisher.rank, finisher.accuracy, finisher.honour, extras)
    }
}

impl From<StoredFinisher> for Finisher {
    fn from(StoredFinisher(who, score, rank, accuracy, honour, extras): StoredFinisher) -> Self {
        let who = who.and_then(|who| match who {
            StoredWho::Person(name) => Some(Who::Person(name)),
            StoredWho::Bot(level) => Level::every().nth(level).map(Who::Bot),
        });
        let accuracy = accuracy.filter(|&percent| percent <= 100);
        let Extras { renamed, zone, style, habits, stars } = extras;
        Self { who, score, rank, accuracy, honour, renamed, zone, style, habits, stars }
    }
}
