//! Which language is shown.

use super::Effect;
use crate::record::Named;
use crate::text::{Language, Text};

#[derive(Default)]
pub(super) struct Languages {
    /// The browser's, for when no language is set.
    preferred: Language,
    shown: Option<Text>,
}

impl Languages {
    /// Takes the first that we speak of a browser's tags, such as `de-AT`.
    pub fn prefer(&mut self, tags: &[String]) {
        let known = |tag: &String| Language::named(&tag.split('-').next()?.to_ascii_lowercase());
        self.preferred = tags.iter().find_map(known).unwrap_or_default();
    }

    /// Shows the language that is `set`.
    pub fn update(&mut self, set: Option<Language>, effects: &mut Vec<Effect>) {
        let text = Text::of(set.unwrap_or(self.preferred));
        if self.shown != Some(text) {
            self.shown = Some(text);
            effects.push(Effect::SetLanguage(text.language()));
        }
    }

    pub fn text(&self) -> Text {
        self.shown.unwrap_or_default()
    }

    pub fn is_ready(&self) -> bool {
        self.shown.is_some()
    }
}
