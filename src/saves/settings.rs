//! The small things that are remembered: settings, the last setup, and how far the tutorial has got.
//! Losing one of these loses no game, so whatever cannot be read falls back to its default.

use super::Saves;
use crate::record::{self, Json, Named, Record, Seating};

pub(super) const SETTINGS: &str = "jamaica.settings";
pub(super) const SETUP: &str = "jamaica.table";
const TUTORIAL: &str = "jamaica.voyage";

const FIELDS: [&str; 7] = ["language", "speed", "muted", "ask_split", "auto_throw", "large_text", "seating"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    French,
}

record::named!(Language: English "en", German "de", French "fr");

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
    /// The dice throw themselves.
    pub auto_throw: bool,
    pub large_text: bool,
    /// For a new game. `None` leaves it to what suits the device.
    pub seating: Option<Seating>,
}

impl Settings {
    pub(super) fn read(text: &str) -> Self {
        let stored = Json::new(text);
        let [language, speed, muted, ask_split, auto_throw, large_text, seating] = stored.pick(FIELDS);
        Self {
            language: language.text().as_deref().and_then(Language::named),
            speed: speed.text().as_deref().and_then(Speed::named).unwrap_or_default(),
            muted: muted.boolean() == Some(true),
            ask_split: ask_split.boolean() == Some(true),
            auto_throw: auto_throw.boolean() == Some(true),
            large_text: large_text.boolean() == Some(true),
            seating: seating.text().as_deref().and_then(Seating::named),
        }
    }

    /// With `other`'s value for each that is as it comes.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            language: self.language.or(other.language),
            speed: if self.speed == Speed::default() { other.speed } else { self.speed },
            muted: self.muted || other.muted,
            ask_split: self.ask_split || other.ask_split,
            auto_throw: self.auto_throw || other.auto_throw,
            large_text: self.large_text || other.large_text,
            seating: self.seating.or(other.seating),
        }
    }
}

impl Saves {
    pub fn settings(&self) -> Settings {
        Settings::read(self.get(SETTINGS).unwrap_or_default())
    }

    pub fn keep_settings(&mut self, settings: Settings) {
        let word = |word: Option<&str>| word.map_or("null".into(), |word| format!("\"{word}\""));
        let values = [
            word(settings.language.map(Named::name)),
            word(Some(settings.speed.name())),
            settings.muted.to_string(),
            settings.ask_split.to_string(),
            settings.auto_throw.to_string(),
            settings.large_text.to_string(),
            word(settings.seating.map(Named::name)),
        ];
        let fields: Vec<_> =
            FIELDS.iter().zip(values).map(|(key, value)| format!("\"{key}\":{value}")).collect();
        self.put(SETTINGS, format!("{{{}}}", fields.join(",")));
    }

    /// The seats and options of the last game set up, as a record with no steps.
    pub fn last_setup(&self) -> Option<Record> {
        record::read(self.get(SETUP)?).ok()
    }

    pub fn keep_setup(&mut self, setup: &Record) {
        self.put(SETUP, setup.to_json());
    }

    /// How many steps of the tutorial are done.
    pub fn tutorial_steps(&self) -> usize {
        self.get(TUTORIAL).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// Nobody has set up a game here, opened one, or finished the tutorial.
    pub fn is_first_visit(&self) -> bool {
        let has_played = self.get(SETUP).or(self.text_in_progress()).or(self.logbook()).is_some();
        !has_played && self.get(TUTORIAL) != Some("0")
    }

    pub fn keep_tutorial_steps(&mut self, steps: usize) {
        self.put(TUTORIAL, steps.to_string());
    }
}
