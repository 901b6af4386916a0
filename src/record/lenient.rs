//! Deserializing JSON that people may have edited or damaged, or built to do harm.
//!
//! Serde by itself gives up at the first wrong value, refuses a repeated key, and keeps all of a list.
//! Here a wrong value spoils only its own field, the last of two equal keys counts, and the memory needed
//! does not grow with what is ignored.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::Fault;

/// In bytes, for any value but a text.
const LONGEST_VALUE: usize = 10_000;

/// A field of an object, whatever it turns out to hold.
#[derive(Default)]
pub(crate) enum Field<T> {
    #[default]
    Missing,
    Wrong,
    Value(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(input)?;
        Ok(value(json).map_or(Self::Wrong, Self::Value))
    }
}

impl<T> Field<T> {
    /// For a field that may be wrong without harm.
    pub fn ok(self) -> Option<T> {
        match self {
            Self::Value(value) => Some(value),
            Self::Missing | Self::Wrong => None,
        }
    }

    /// For the field `key`, which may be missing but must not be wrong.
    pub fn optional(self, key: &'static str) -> Result<Option<T>, Fault> {
        match self {
            Self::Value(value) => Ok(Some(value)),
            Self::Missing => Ok(None),
            Self::Wrong => Err(Fault::BadField(key)),
        }
    }

    pub fn required(self, key: &'static str) -> Result<T, Fault> {
        self.ok().ok_or(Fault::BadField(key))
    }
}

/// For `deserialize_with`: a wrong value is taken as the default.
pub(crate) fn or_default<'de, T, D>(input: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + Default,
    D: Deserializer<'de>,
{
    Ok(Field::deserialize(input)?.ok().unwrap_or_default())
}

/// Refuses a text that is not one JSON value and nothing else.
pub(crate) fn check(text: &str) -> Result<&RawValue, Fault> {
    serde_json::from_str(text).map_err(|error| Fault::NotJson { line: error.line(), column: error.column() })
}

/// Refuses any version but `ours`.
pub(crate) fn check_version(version: Option<u64>, ours: u64) -> Result<(), Fault> {
    match version {
        Some(version) if version == ours => Ok(()),
        Some(version) if version > ours => Err(Fault::NewerVersion(version)),
        Some(_) | None => Err(Fault::BadField("version")),
    }
}

/// A number, a text, or some other small value.
pub(crate) fn value<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    // Serde's error quotes a text that it did not expect, at up to six times its size. So a long value is
    // tried only if it is a text, and `T` takes one.
    let is_wanted_text = || json.get().starts_with('"') && serde_json::from_str::<T>(r#""""#).is_ok();
    if json.get().len() > LONGEST_VALUE && !is_wanted_text() {
        return None;
    }
    T::deserialize(json).ok()
}

/// A struct, from the fields of an object up to any damage.
pub(crate) fn object<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    object_with_unknown_keys(text, |_| ())
}

/// As [`object`], and `on_unknown` hears each key that `T` has no field for.
pub(super) fn object_with_unknown_keys<'a, T: Deserialize<'a>>(
    text: &'a str,
    on_unknown: impl FnMut(String),
) -> Option<T> {
    if !is_object(text) {
        return None;
    }
    T::deserialize(KnownFields { text, on_unknown }).ok()
}

/// The field of an object that has just one key, however often.
pub(super) fn only_field(json: &RawValue) -> Option<(String, &RawValue)> {
    let mut last: Option<(String, &RawValue)> = None;
    let mut keys_differ = false;
    for_each_field(json.get(), |key, value| {
        keys_differ |= last.as_ref().is_some_and(|(earlier, _)| *earlier != key);
        last = Some((key, value));
    });
    if keys_differ { None } else { last }
}

/// The variant `key` of an enum, with the small value that it carries.
pub(super) fn variant<'a, T: Deserialize<'a>>(key: &str, value: &'a RawValue) -> Option<T> {
    // Serde would take a null for the value of a variant that carries none.
    if value.get().len() > LONGEST_VALUE || value.get() == "null" {
        return None;
    }
    T::deserialize(MapAccessDeserializer::new(MapDeserializer::new([(key, value)].into_iter()))).ok()
}

fn is_object(text: &str) -> bool {
    text.trim_ascii_start().starts_with('{')
}

pub(super) fn is_list(text: &str) -> bool {
    text.trim_ascii_start().starts_with('[')
}

/// The beginning of a list.
pub(crate) struct List<'a> {
    pub items: Vec<&'a RawValue>,
    /// Of the whole list.
    pub length: usize,
}

/// A list, up to any damage. Only the first `most` items are kept.
pub(crate) fn list(text: &str, most: usize) -> Option<List<'_>> {
    let mut list = List { items: Vec::new(), length: 0 };
    for_each_item(text, |item| {
        if list.length < most {
            list.items.push(item);
        }
        list.length += 1;
    });
    is_list(text).then_some(list)
}

/// Visits the items of a list, up to any damage.
pub(super) fn for_each_item<'a>(text: &'a str, visit: impl FnMut(&'a RawValue)) {
    if is_list(text) {
        let _damage = serde_json::Deserializer::from_str(text).deserialize_seq(EachItem(visit));
    }
}

/// Visits the fields of an object, up to any damage.
fn for_each_field<'a>(text: &'a str, visit: impl FnMut(String, &'a RawValue)) {
    if is_object(text) {
        let _damage = serde_json::Deserializer::from_str(text).deserialize_map(EachField(visit));
    }
}

struct EachItem<F>(F);

impl<'de, F: FnMut(&'de RawValue)> Visitor<'de> for EachItem<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0(item);
        }
        Ok(())
    }
}

struct EachField<F>(F);

impl<'de, F: FnMut(String, &'de RawValue)> Visitor<'de> for EachField<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        // A key with half a surrogate pair is no `String`, and must not hide the fields after it.
        while let Some((key, json)) = fields.next_entry::<&RawValue, _>()? {
            self.0(value(key).unwrap_or_default(), json);
        }
        Ok(())
    }
}

/// Hands a derived struct the last value of each of its own keys.
struct KnownFields<'a, F> {
    text: &'a str,
    on_unknown: F,
}

impl<'de, F: FnMut(String)> Deserializer<'de> for KnownFields<'de, F> {
    type Error = serde_json::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        _name: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> serde_json::Result<V::Value> {
        let mut fields = BTreeMap::new();
        for_each_field(self.text, |key, value| {
            if known.contains(&key.as_str()) {
                fields.insert(key, value);
            } else {
                (self.on_unknown)(key);
            }
        });
        visitor.visit_map(MapDeserializer::new(fields.into_iter()))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> serde_json::Result<V::Value> {
        Err(serde::de::Error::custom("only a struct is read from an object"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
