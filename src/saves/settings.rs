//! The small things that are remembered: settings, the last setup, and how far the tutorial has got.
//! Losing one of these loses no game, so whatever cannot be read falls back to its default.

use serde::{Deserialize, Serialize};

use super::{Broker, Saves};
use crate::record::lenient::{self, or_default};
use crate::record::{self, Named, Record, Seating};

pub(super) const SETTINGS: &str = "jamaica.settings";
pub(super) const SETUP: &str = "jamaica.table";
const TUTORIAL: &str = "jamaica.voyage";
const TUTORIAL_NOTE: &str = "jamaica.note";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    French,
}

record::named!(Language: English "en", German "de", French "fr");

impl Language {
    /// Of a browser's tag, such as `de-AT`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::named(&tag.split('-').next()?.to_ascii_lowercase())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

record::named!(Speed: Slow "slow", Normal "normal", Fast "fast", Instant "instant");
record::stored_by_name!(Language, Speed);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    #[serde(deserialize_with = "or_default")]
    pub language: Option<Language>,
    #[serde(deserialize_with = "or_default")]
    pub speed: Speed,
    #[serde(deserialize_with = "or_default")]
    pub muted: bool,
    #[serde(deserialize_with = "or_default")]
    pub ask_split: bool,
    /// The dice throw themselves.
    #[serde(deserialize_with = "or_default")]
    pub auto_throw: bool,
    #[serde(deserialize_with = "or_default")]
    pub large_text: bool,
    #[serde(deserialize_with = "or_default")]
    pub hide_lessons: bool,
    /// The named rivals say nothing.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "std::ops::Not::not")]
    pub hide_quips: bool,
    /// For a new game. `None` leaves it to what suits the device.
    #[serde(deserialize_with = "or_default")]
    pub seating: Option<Seating>,
    /// The only broker to use. `None` leaves that to the site, or to an invitation.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub relay: Option<Broker>,
}

/// A choice that a device remembers, by its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Language,
    Speed,
    Sound,
    AskSplit,
    AutoThrow,
    LargeText,
    Lessons,
    Quips,
    Seating,
    Relay,
    /// The seats and options for the next game.
    Players,
}

impl Settings {
    pub(super) fn read(text: &str) -> Self {
        lenient::object(text).unwrap_or_default()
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
            hide_lessons: self.hide_lessons || other.hide_lessons,
            hide_quips: self.hide_quips || other.hide_quips,
            seating: self.seating.or(other.seating),
            relay: self.relay.or(other.relay),
        }
    }

    pub(super) fn differences(self, other: Self) -> Vec<Preference> {
        let Self {
            language,
            speed,
            muted,
            ask_split,
            auto_throw,
            large_text,
            hide_lessons,
            hide_quips,
            seating,
            relay,
        } = self;
        let compared = [
            (Preference::Language, language != other.language),
            (Preference::Speed, speed != other.speed),
            (Preference::Sound, muted != other.muted),
            (Preference::AskSplit, ask_split != other.ask_split),
            (Preference::AutoThrow, auto_throw != other.auto_throw),
            (Preference::LargeText, large_text != other.large_text),
            (Preference::Lessons, hide_lessons != other.hide_lessons),
            (Preference::Quips, hide_quips != other.hide_quips),
            (Preference::Seating, seating != other.seating),
            (Preference::Relay, relay != other.relay),
        ];
        compared.into_iter().filter_map(|(preference, differs)| differs.then_some(preference)).collect()
    }
}

impl Saves {
    pub fn settings(&self) -> Settings {
        Settings::read(self.get(SETTINGS).unwrap_or_default())
    }

    pub fn keep_settings(&mut self, settings: Settings) {
        self.put(SETTINGS, record::to_json(&settings));
    }

    pub fn are_settings_unsaved(&self) -> bool {
        self.refused.get(SETTINGS).or(self.refused.get(SETUP)).is_some()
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
        !has_played && !self.has_finished_tutorial()
    }

    pub fn has_finished_tutorial(&self) -> bool {
        self.get(TUTORIAL) == Some("0")
    }

    pub fn keep_tutorial_steps(&mut self, steps: usize) {
        self.put(TUTORIAL, steps.to_string());
    }

    /// The number of the tutorial's note that was last on show. Several can come after the same step.
    pub fn tutorial_note(&self) -> Option<usize> {
        self.get(TUTORIAL_NOTE)?.parse().ok()
    }

    pub fn keep_tutorial_note(&mut self, number: usize) {
        self.put(TUTORIAL_NOTE, number.to_string());
    }
}
