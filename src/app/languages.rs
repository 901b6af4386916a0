//! Which language is shown. All but English are fetched when they are first wanted.

use super::{Effect, Timer};
use crate::record::Named;
use crate::text::{Language, Text};

/// How many milliseconds the first screen waits for its language, before it begins in English.
const PATIENCE: u32 = 5_000;

pub(super) struct Languages {
    /// The browser's, for when no language is set.
    preferred: Language,
    loaded: Vec<Text>,
    asked: Vec<Language>,
    failed: Vec<Language>,
    shown: Option<Text>,
}

impl Default for Languages {
    fn default() -> Self {
        let (asked, failed) = (vec![Language::English], Vec::new());
        Self { preferred: Language::English, loaded: vec![Text::english()], asked, failed, shown: None }
    }
}

impl Languages {
    /// Takes the first that we speak of a browser's tags, such as `de-AT`.
    pub fn prefer(&mut self, tags: &[String], effects: &mut Vec<Effect>) {
        let known = |tag: &String| Language::named(&tag.split('-').next()?.to_ascii_lowercase());
        self.preferred = tags.iter().find_map(known).unwrap_or_default();
        effects.push(Effect::StartTimer(Timer::Catalogue, PATIENCE));
    }

    /// Asks for every language that is not here or on its way, so that a choice among them acts at once.
    pub fn fetch_all(&mut self, effects: &mut Vec<Effect>) {
        let failed = std::mem::take(&mut self.failed);
        self.asked.retain(|language| !failed.contains(language));
        Language::every().for_each(|language| self.fetch(language, effects));
    }

    fn fetch(&mut self, language: Language, effects: &mut Vec<Effect>) {
        if !self.asked.contains(&language) {
            self.asked.push(language);
            effects.push(Effect::FetchCatalogue(language));
        }
    }

    pub fn receive(&mut self, language: Language, catalogue: Option<String>) {
        match catalogue.and_then(|catalogue| Text::load(language, catalogue)) {
            Some(text) => self.loaded.push(text),
            None => self.failed.push(language),
        }
    }

    /// Shows the language that is `set`, once that is here.
    pub fn update(&mut self, set: Option<Language>, effects: &mut Vec<Effect>) {
        let wanted = set.unwrap_or(self.preferred);
        self.fetch(wanted, effects);
        match self.loaded.iter().find(|text| text.language() == wanted) {
            Some(&text) => self.show(text, effects),
            None if self.failed.contains(&wanted) => self.stop_waiting(effects),
            None => {}
        }
    }

    pub fn stop_waiting(&mut self, effects: &mut Vec<Effect>) {
        self.show(self.text(), effects);
    }

    fn show(&mut self, text: Text, effects: &mut Vec<Effect>) {
        if self.shown.replace(text) != Some(text) {
            effects.extend([Effect::SetLanguage(text.language()), Effect::StopTimer(Timer::Catalogue)]);
        }
    }

    pub fn text(&self) -> Text {
        self.shown.unwrap_or_else(Text::english)
    }

    pub fn is_ready(&self) -> bool {
        self.shown.is_some()
    }

    pub fn missing(&self, set: Option<Language>) -> Option<Language> {
        Some(set.unwrap_or(self.preferred)).filter(|wanted| self.failed.contains(wanted))
    }
}
