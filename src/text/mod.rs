//! Every word that a player reads. The messages are in `assets/text`, and the build makes each one a
//! method of [`Language`]; the modules here choose among them.

mod advice;
mod crew;
mod faults;
mod narration;
#[cfg(test)]
mod tests;
mod things;

use std::fmt::Display;

pub use crew::{Crew, Pirate};
pub use things::signed;

use crate::record::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    French,
}

crate::record::named!(Language: English "en", German "de", French "fr");

/// One language's messages, end to end.
struct Catalogue {
    text: &'static str,
    starts: &'static [u16],
}

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

impl Language {
    /// The first that we speak of a browser's language tags, such as `de-AT`.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter()
            .find_map(|tag| Self::named(&tag.split('-').next()?.to_ascii_lowercase()))
            .unwrap_or_default()
    }

    /// A message with its placeholders filled in. What is filled in is never read as a placeholder.
    fn fill(self, message: usize, arguments: &[&dyn Display]) -> String {
        let Catalogue { text, starts } = match self {
            Self::English => &EN,
            Self::German => &DE,
            Self::French => &FR,
        };
        let mut pieces = text[starts[message].into()..starts[message + 1].into()].split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            // No message has more than ten placeholders.
            let (number, forms) = placeholder.split_at(1);
            let argument = number.parse().ok().and_then(|number: usize| arguments.get(number));
            let value = argument.map(ToString::to_string).unwrap_or_default();
            match forms.strip_prefix('|') {
                Some(forms) => filled.extend(forms.split('|').nth(usize::from(!self.is_singular(&value)))),
                None => filled += &self.introduced(value, forms, filled.is_empty()),
            }
            filled += rest;
        }
        filled
    }

    /// `value` with the word that goes before it: the Ghost Ship's article, or one of `/word/ghost's word`.
    fn introduced(self, value: String, words: &str, opens_sentence: bool) -> String {
        let is_ghost = value == self.ghost_ship();
        let mut word = match words.split('/').nth(1 + usize::from(is_ghost)) {
            None if is_ghost => self.ghost_article(),
            word => word.unwrap_or_default().to_owned(),
        };
        if let Some(initial) = word.get_mut(..1).filter(|_| opens_sentence) {
            initial.make_ascii_uppercase();
        }
        if word.is_empty() { value } else { word + " " + &value }
    }

    fn is_singular(self, number: &str) -> bool {
        matches!((self, number.trim_start_matches(['+', '−'])), (_, "1") | (Self::French, "0"))
    }
}
