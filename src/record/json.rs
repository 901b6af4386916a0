//! JSON read where it lies. No tree is built, so the memory needed does not grow with what is ignored,
//! and a damaged text can be read up to the damage.

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};

/// The text of one value. It is empty for a missing field, and runs on to the end for a damaged one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.trim_ascii())
    }

    /// Whether `text` is one value and nothing else, or where it goes wrong.
    pub fn check(text: &str) -> serde_json::Result<()> {
        serde_json::from_str::<IgnoredAny>(text).map(drop)
    }

    pub fn is_missing(self) -> bool {
        self.0.is_empty()
    }

    pub fn is_missing_or_null(self) -> bool {
        matches!(self.0, "" | "null")
    }

    pub fn is_damaged(self) -> bool {
        !self.is_missing() && Self::check(self.0).is_err()
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn boolean(self) -> Option<bool> {
        self.0.parse().ok()
    }

    pub fn number<T: TryFrom<u64>>(self) -> Option<T> {
        self.0.parse::<u64>().ok()?.try_into().ok()
    }

    pub fn signed(self) -> Option<i32> {
        self.0.parse().ok()
    }

    pub fn text(self) -> Option<String> {
        parser(self.0).deserialize_any(IfText).ok()?
    }

    /// The items of a list, up to any damage.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.strip_prefix('[');
        std::iter::from_fn(move || {
            let (item, after) = split_value(rest?)?;
            rest = after.strip_prefix(',');
            Some(item)
        })
    }

    /// The fields of an object, up to and including any damaged one.
    pub fn fields(self) -> impl Iterator<Item = (String, Self)> {
        let mut rest = self.0.strip_prefix('{');
        std::iter::from_fn(move || {
            let (key, after) = split_value(rest?)?;
            let (value, after) = value_after_key(after)?;
            rest = after.strip_prefix(',');
            Some((key.text().unwrap_or_default(), value))
        })
    }

    /// The fields with these keys, in one pass. Of two with one key, the last counts.
    pub fn pick<const N: usize>(self, keys: [&str; N]) -> [Self; N] {
        let mut values = [Self::default(); N];
        self.pick_into(&keys, &mut values);
        values
    }

    fn pick_into(self, keys: &[&str], values: &mut [Self]) {
        for (key, value) in self.fields() {
            if let Some(index) = keys.iter().position(|&wanted| wanted == key) {
                values[index] = value;
            }
        }
    }

    /// The field of an object that has just one key, however often.
    pub fn only_field(self) -> Option<(String, Self)> {
        let mut fields = self.fields();
        let first = fields.next()?;
        fields.try_fold(first, |(key, _), field| (field.0 == key).then_some(field))
    }

    /// The first field with this key at any depth. Unlike `pick`, this looks beyond damage.
    pub fn search(self, key: &str) -> Self {
        let quoted = quoted(key);
        let mut fields = self.0.split(&quoted).scan(0, |end, part| {
            *end += part.len() + quoted.len();
            self.0.get(*end..)
        });
        fields.find_map(value_after_key).map(|(value, _)| value).unwrap_or_default()
    }

    /// The text without its indentation, for a message.
    pub fn compact(self) -> impl Iterator<Item = char> {
        let mut in_quotes = false;
        self.0.chars().filter(move |&letter| {
            in_quotes ^= letter == '"';
            in_quotes || letter != ' '
        })
    }
}

/// Takes a string, and any other value as none. A visitor that refused those would bring serde's words for
/// every type, and the printing of floats, into the page: 13 KB of the download.
struct IfText;

macro_rules! as_none {
    ($($visit:ident($($value:ty)?)),+) => {
        $(fn $visit<E>(self $(, _: $value)?) -> Result<Option<String>, E> { Ok(None) })+
    };
}

impl<'de> Visitor<'de> for IfText {
    type Value = Option<String>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Option<String>, E> {
        Ok(Some(text.into()))
    }

    as_none!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Option<String>, A::Error> {
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Option<String>, A::Error> {
        Ok(None)
    }
}

fn parser(text: &str) -> serde_json::Deserializer<serde_json::de::StrRead<'_>> {
    serde_json::Deserializer::from_str(text)
}

/// The whole value that `text` begins with, and what follows it.
fn split_value(text: &str) -> Option<(Json<'_>, &str)> {
    let mut values = parser(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, after) = text.split_at_checked(values.byte_offset())?;
    Some((Json::new(value), after.trim_ascii_start()))
}

fn value_after_key(text: &str) -> Option<(Json<'_>, &str)> {
    let text = text.trim_ascii_start().strip_prefix(':')?;
    Some(split_value(text).unwrap_or((Json::new(text), "")))
}

/// Any text as a JSON string.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// Values that are JSON already, as a list.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut text = String::from("[");
    for item in items {
        text += if text.len() > 1 { "," } else { "" };
        text += &item;
    }
    text + "]"
}
