//! Every word that a player reads. The messages are in `assets/text`, and the build makes each one a
//! method of [`Text`]; the modules here choose among them.

mod about;
mod advice;
mod campaign;
mod crew;
mod ending;
mod faults;
mod lessons;
mod narration;
mod nouns;
mod open_hand;
mod options;
mod phones;
mod previews;
mod prompts;
mod rivals;
mod seating;
#[cfg(test)]
mod syntax;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use crew::{Crew, Name, Pirate, full_names, full_names_of};
pub use nouns::signed;
pub use open_hand::{HalfDay, Told};
pub use options::Caption;
pub use prompts::{Prompt, Topic};
pub use rivals::{Occasion, rival_name};

pub use crate::saves::Language;

/// The messages of one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(Language);

/// What can fill a placeholder.
pub trait Argument: Display {
    /// The Ghost Ship's name takes an article, and a player's never does.
    fn is_ghost(&self) -> bool {
        false
    }
}

macro_rules! plain_arguments {
    ($($kind:ty),+) => { $(impl Argument for $kind {})+ };
}

plain_arguments!(u8, u16, u32, u64, usize, i32, str, String);

impl<T: Argument + ?Sized> Argument for &T {
    fn is_ghost(&self) -> bool {
        T::is_ghost(self)
    }
}

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

impl Text {
    pub fn of(language: Language) -> Self {
        Self(language)
    }

    pub fn english() -> Self {
        Self(Language::English)
    }

    pub fn language(self) -> Language {
        self.0
    }

    /// In the order of their keys.
    fn messages(self) -> &'static [&'static str] {
        match self.0 {
            Language::English => &EN,
            Language::German => &DE,
            Language::French => &FR,
        }
    }

    /// A message with its placeholders filled in. What is filled in is never read as a placeholder.
    fn fill(self, index: usize, arguments: &[(&str, &dyn Argument)]) -> String {
        let mut pieces = self.messages()[index].split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let (name, forms) =
                placeholder.split_at(placeholder.find(['|', '/']).unwrap_or(placeholder.len()));
            let Some(&(_, argument)) = arguments.iter().find(|&&(known, _)| known == name) else {
                continue;
            };
            match forms.strip_prefix('|') {
                Some(forms) => filled.extend(forms.split('|').nth(usize::from(!self.is_singular(argument)))),
                None => filled += &self.introduced(argument, forms, filled.is_empty()),
            }
            filled += rest;
        }
        filled
    }

    /// `value` with the word that goes before it: the Ghost Ship's article, or one of `/word/ghost's word`.
    fn introduced(self, value: &dyn Argument, words: &str, opens_sentence: bool) -> String {
        let mut word = match words.split('/').nth(1 + usize::from(value.is_ghost())) {
            None if value.is_ghost() => self.ghost_article(),
            word => word.unwrap_or_default().to_owned(),
        };
        if let Some(initial) = word.get_mut(..1).filter(|_| opens_sentence) {
            initial.make_ascii_uppercase();
        }
        if word.is_empty() { value.to_string() } else { format!("{word} {value}") }
    }

    fn is_singular(self, number: &dyn Argument) -> bool {
        let number = number.to_string();
        let digits = number.trim_start_matches(['+', '−']);
        match self.language() {
            Language::English | Language::German => digits == "1",
            Language::French => digits == "0" || digits == "1",
        }
    }
}

/// What a language calls itself.
pub fn own_name(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::German => "Deutsch",
        Language::French => "Français",
    }
}
