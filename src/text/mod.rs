//! Every word that a player reads. The messages are in `assets/text`, and the build makes each one a
//! method of [`Text`]; the modules here choose among them.

mod about;
mod advice;
mod crew;
mod ending;
mod faults;
mod narration;
mod nouns;
mod options;
mod previews;
mod prompts;
mod seating;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt::Display;
use std::sync::LazyLock;

pub use crew::{Crew, Name, Pirate};
pub use nouns::signed;
pub use options::Caption;
pub use prompts::{Prompt, Topic};

pub use crate::saves::Language;

/// The messages of one language.
#[derive(Clone, Copy)]
pub struct Text(&'static Catalogue);

struct Catalogue {
    language: Language,
    /// In the order of the English ones.
    messages: Vec<&'static str>,
}

impl Catalogue {
    fn unpack(language: Language, packed: &'static str) -> Self {
        Self { language, messages: packed.split(syntax::SEPARATOR).collect() }
    }
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::unpack(Language::English, PACKED_ENGLISH));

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
    /// The one language that is built in.
    pub fn english() -> Self {
        Self(&ENGLISH)
    }

    /// A catalogue that has been fetched, unless it is not one for this build. It is kept for good.
    pub fn load(language: Language, packed: String) -> Option<Self> {
        let (wanted, found) = (&ENGLISH.messages, packed.split(syntax::SEPARATOR));
        let fits = wanted.len() == found.clone().count()
            && wanted.iter().zip(found).all(|(wanted, found)| syntax::have_same_placeholders(wanted, found));
        fits.then(|| Self(Box::leak(Box::new(Catalogue::unpack(language, packed.leak())))))
    }

    pub fn language(self) -> Language {
        self.0.language
    }

    /// A message with its placeholders filled in. What is filled in is never read as a placeholder.
    fn fill(self, index: usize, arguments: &[&dyn Argument]) -> String {
        let names = syntax::placeholders(ENGLISH.messages[index]);
        let mut pieces = self.0.messages[index].split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let (name, forms) =
                placeholder.split_at(placeholder.find(['|', '/']).unwrap_or(placeholder.len()));
            let Some((_, &argument)) = names.iter().zip(arguments).find(|&(&known, _)| known == name) else {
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
        matches!((self.language(), number.trim_start_matches(['+', '−'])), (_, "1") | (Language::French, "0"))
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language() == other.language()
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
