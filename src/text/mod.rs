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
            let mut parts = placeholder.split('|');
            let argument = parts.next().and_then(|number| arguments.get(number.parse::<usize>().ok()?));
            let value = argument.map(ToString::to_string).unwrap_or_default();
            filled += parts.nth(usize::from(!self.is_singular(&value))).unwrap_or(&value);
            filled += rest;
        }
        filled
    }

    fn is_singular(self, number: &str) -> bool {
        matches!((self, number.trim_start_matches(['+', '−'])), (_, "1") | (Self::French, "0"))
    }
}
