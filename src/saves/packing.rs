//! A game as the shelf stores it: compressed, under a label by which it is found without being unpacked.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use crate::logbook::{key_of, people_in};
use crate::record::{self, MAX_BYTES, Record, digest};

const FORMAT: &str = "jamaica-packed";
/// Of the storage.
const VERSION: u64 = 3;
/// zlib's usual level.
const COMPRESSION: u8 = 6;

#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    format: &'a str,
    version: u64,
    label: Label,
    /// Its text, zlib-compressed, in URL-safe Base64.
    record: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// The key that the logbook knows it by.
    pub game: u64,
    /// What tells it from other games if a copy has no id. `None` if nothing does yet.
    deal: Option<u64>,
    pub is_over: bool,
    pub has_people: bool,
}

impl Label {
    pub(super) fn of(record: &Record) -> Self {
        let race = *record.game().race();
        Self {
            game: key_of(record),
            deal: (record.id.is_some() || race.round > 0).then(|| digest(&record.identity_by_deal())),
            is_over: race.is_over(),
            has_people: !people_in(record).is_empty(),
        }
    }

    /// Of a stored text, packed or not. One that cannot be read is like no other.
    pub(super) fn of_text(text: &str) -> Self {
        if let Some(packed) = Packed::read(text) {
            return packed.label;
        }
        match record::read(text) {
            Ok(record) => Self::of(&record),
            Err(_) => {
                Self { game: digest(text), deal: Some(digest(text)), is_over: false, has_people: false }
            }
        }
    }

    /// Whether the two are worth unpacking, to see if they are the same game.
    pub(super) fn may_match(self, sought: Self) -> bool {
        self.game == sought.game || self.deal == sought.deal || self.deal.is_none()
    }
}

impl<'a> Packed<'a> {
    fn read(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|it: &Self| it.format == FORMAT && it.version == VERSION)
    }

    fn text(&self) -> Option<String> {
        let bytes = URL_SAFE_NO_PAD.decode(self.record).ok()?;
        String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).ok()?).ok()
    }
}

/// `text` is what `record` was read from. It is kept to the letter, with any fields of a newer version.
pub(super) fn pack(text: &str, record: &Record) -> String {
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION));
    record::to_json(&Packed { format: FORMAT, version: VERSION, label: Label::of(record), record: &packed })
}

/// A text that is not packed, or is damaged, comes back as it is.
pub(super) fn unpack(stored: &str) -> String {
    #[cfg(test)]
    super::tests::UNPACKED.set(super::tests::UNPACKED.get() + 1);
    Packed::read(stored).and_then(|packed| packed.text()).unwrap_or_else(|| stored.into())
}
