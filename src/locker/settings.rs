//! The small things that are remembered: settings, the last table, and how far the first voyage has got.
//! Losing one of these loses no game, so whatever cannot be read or written falls back to its default.

use serde_json::{Value, json};

use super::{Locker, Store};
use crate::record::{self, Named, Record};
use crate::text::Language;

const SETTINGS: &str = "jamaica.settings";
const TABLE: &str = "jamaica.table";
const VOYAGE: &str = "jamaica.voyage";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

record::named!(Speed: Slow "slow", Normal "normal", Fast "fast", Instant "instant");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub speed: Speed,
    pub muted: bool,
    pub ask_split: bool,
}

impl<S: Store> Locker<S> {
    pub fn settings(&self) -> Settings {
        let json: Value =
            self.store.get(SETTINGS).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        Settings {
            language: json["language"].as_str().and_then(Language::named),
            speed: json["speed"].as_str().and_then(Speed::named).unwrap_or_default(),
            muted: json["muted"] == true,
            ask_split: json["ask_split"] == true,
        }
    }

    pub fn keep_settings(&mut self, Settings { language, speed, muted, ask_split }: Settings) {
        let (language, speed) = (language.map(Named::name), speed.name());
        let json = json!({"language": language, "speed": speed, "muted": muted, "ask_split": ask_split});
        self.store.set(SETTINGS, &json.to_string());
    }

    /// The seats and options of the last game set up, as a record with no steps.
    pub fn last_table(&self) -> Option<Record> {
        record::read(&self.store.get(TABLE)?).ok()
    }

    pub fn keep_table(&mut self, table: &Record) {
        self.store.set(TABLE, &table.to_json());
    }

    /// How many steps of the first voyage are done.
    pub fn voyage(&self) -> usize {
        self.store.get(VOYAGE).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    pub fn keep_voyage(&mut self, steps: usize) {
        self.store.set(VOYAGE, &steps.to_string());
    }
}
