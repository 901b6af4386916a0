//! The small things that are remembered: settings, the last setup, and how far the tutorial has got.
//! Losing one of these loses no game, so whatever cannot be read falls back to its default.

use super::Saves;
use crate::record::{self, Json, Named, Record};

const SETTINGS: &str = "jamaica.settings";
const SETUP: &str = "jamaica.table";
const TUTORIAL: &str = "jamaica.voyage";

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
}

impl Saves {
    pub fn settings(&self) -> Settings {
        let stored = Json::new(self.get(SETTINGS).unwrap_or_default());
        let [language, speed, muted, ask_split] = stored.pick(["language", "speed", "muted", "ask_split"]);
        Settings {
            language: language.text().as_deref().and_then(Language::named),
            speed: speed.text().as_deref().and_then(Speed::named).unwrap_or_default(),
            muted: muted.boolean() == Some(true),
            ask_split: ask_split.boolean() == Some(true),
        }
    }

    pub fn keep_settings(&mut self, Settings { language, speed, muted, ask_split }: Settings) {
        let language = language.map_or("null".into(), |language| format!("\"{}\"", language.name()));
        let speed = speed.name();
        let json =
            format!(r#"{{"language":{language},"speed":"{speed}","muted":{muted},"ask_split":{ask_split}}}"#);
        self.put(SETTINGS, json);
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

    pub fn keep_tutorial_steps(&mut self, steps: usize) {
        self.put(TUTORIAL, steps.to_string());
    }
}
