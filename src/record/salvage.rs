//! Finding the game in a text that is not JSON any more, because it was cut short or damaged.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::read::{MAX_STEPS, RecordFields};
use super::{Fault, Refusal, VERSION, lenient, to_json};

/// The fields that are looked for. A lost format does no harm.
const KEYS: [&str; 13] = [
    "version", "seats", "options", "id", "hints", "hinted", "stood_in", "race", "to_beat", "seating",
    "looks", "changes", "steps",
];

/// What is left of a field's value.
#[derive(Serialize)]
#[serde(untagged)]
enum Remains<'a> {
    Whole(&'a RawValue),
    /// The items before the damage.
    PartOfList(Vec<&'a RawValue>),
    Nothing,
}

/// Refuses a damaged text, and offers the game in it up to the first step that is not sound.
pub(super) fn salvage(fault: Fault, text: &str) -> Refusal {
    let remains = remains(text);
    // With other seats or options it would be another game.
    let is_damaged = |key| matches!(remains.get(key), Some(Remains::PartOfList(_) | Remains::Nothing));
    if is_damaged("seats") || is_damaged("options") {
        return fault.into();
    }
    let mended = to_json(&remains);
    let fields: RecordFields = lenient::object(&mended).unwrap_or_default();
    if fields.version.is_some_and(|version| version > VERSION) {
        return fault.into();
    }
    match fields.into_record() {
        Ok(record) => Refusal::offering(fault, record),
        Err(refusal) => Refusal { fault, ..refusal },
    }
}

/// The fields up to the damage, and then those that can be found beyond it.
fn remains(text: &str) -> BTreeMap<&'static str, Remains<'_>> {
    let mut values = BTreeMap::new();
    let mut rest = text.trim_ascii_start().strip_prefix('{');
    while let Some((key, after_key)) = rest.and_then(split_value)
        && let Some(value) = after_key.strip_prefix(':')
    {
        let key: Option<String> = lenient::value(key);
        if let Some(known) = KEYS.into_iter().find(|&known| Some(known) == key.as_deref()) {
            values.insert(known, value);
        }
        rest = split_value(value).and_then(|(_, after)| after.strip_prefix(','));
    }
    let remains_of = |key| Some((key, Remains::of(values.get(key).copied().or_else(|| search(text, key))?)?));
    KEYS.into_iter().filter_map(remains_of).collect()
}

impl<'a> Remains<'a> {
    /// Of the value that `text` begins with. `None` if it is cut off before it begins.
    fn of(text: &'a str) -> Option<Self> {
        if text.trim_ascii().is_empty() {
            None
        } else if let Some((whole, _)) = split_value(text) {
            Some(Self::Whole(whole))
        } else if let Some(list) = lenient::list(text, MAX_STEPS) {
            Some(Self::PartOfList(list.items))
        } else {
            Some(Self::Nothing)
        }
    }
}

/// The whole value that `text` begins with, and what follows it.
fn split_value(text: &str) -> Option<(&RawValue, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, text.get(values.byte_offset()..)?.trim_ascii_start()))
}

/// What follows the first `"key":` at any depth.
fn search<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let quoted = to_json(&key);
    let mut after_keys = text.match_indices(&quoted).map(|(start, _)| &text[start + quoted.len()..]);
    after_keys.find_map(|after| after.trim_ascii_start().strip_prefix(':'))
}
