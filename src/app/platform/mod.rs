//! What the app knows of the browser that it runs in, and what it has asked of it.

mod alarm;
mod calendar;
mod decoration;
mod guard;
mod history;
mod wake;
mod worker;

pub(super) use alarm::Alarm;
pub use guard::GUARD_RADIUS;
pub(super) use guard::{Area, Guard};
pub(super) use history::Arrival;
pub(super) use worker::{Job, Outcome, Worker};

use super::{Display, Effect, Shell};
use crate::record::link;
use crate::saves::{Language, Settings};
use calendar::Calendar;
use decoration::Decoration;
use history::History;
use wake::Wake;

#[derive(Default)]
pub(super) struct Platform {
    /// Of the page, with no link in it.
    pub address: String,
    pub calendar: Calendar,
    pub history: History,
    pub wake: Wake,
    pub decoration: Decoration,
    pub shell: Shell,
    pub display: Display,
    pub is_hidden: bool,
    pub update_put_off: bool,
    /// The page has been hidden since sound was last started.
    pub may_have_slept: bool,
    pub has_asked_to_persist: bool,
    /// The browser's, for when no language is set.
    preferred: Language,
    /// What the document has been told.
    shown_language: Option<Language>,
    shows_large_text: bool,
}

impl Platform {
    /// Takes the first that we speak of a browser's tags, such as `de-AT`.
    pub fn prefer(&mut self, tags: &[String]) {
        self.preferred = tags.iter().find_map(|tag| Language::of_tag(tag)).unwrap_or_default();
    }

    pub fn language(&self, settings: Settings) -> Language {
        settings.language.unwrap_or(self.preferred)
    }

    /// Tells the document of the settings that it has to know.
    pub fn follow(&mut self, settings: Settings, effects: &mut Vec<Effect>) {
        let language = self.language(settings);
        if self.shown_language != Some(language) {
            self.shown_language = Some(language);
            effects.push(Effect::SetLanguage(language));
        }
        if self.shows_large_text != settings.large_text {
            self.shows_large_text = settings.large_text;
            effects.push(Effect::SetLargeText(settings.large_text));
        }
    }

    pub fn set_address(&mut self, address: &str) {
        let mut plain = address.split('#').next().unwrap_or_default();
        // An app that has escaped a link may have moved it into the query.
        if link::is_link(plain) {
            plain = plain.split('?').next().unwrap_or_default();
        }
        self.address = plain.into();
    }

    pub fn hear_visible(&mut self, visible: bool, effects: &mut Vec<Effect>) {
        self.is_hidden = !visible;
        self.wake.hear_visible(visible);
        self.may_have_slept = true;
        self.decoration.stop(effects);
        // A tab that was frozen has not heard what the others wrote.
        if visible {
            effects.push(Effect::ReadStorage);
        }
    }
}
