//! When two names are one person's, and how a long name is shown.

use icu_casemap::CaseMapper;
use icu_normalizer::DecomposingNormalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_segmentation::UnicodeSegmentation;

/// A longer name is shown cut short. A letter with its accents counts as one, and so does a flag.
const LONGEST: usize = 20;
/// Long names that share this many first letters are shown by where they differ, as a narrow place has room
/// for little more.
const ALIKE: usize = 8;
/// The first letters that such a name keeps.
const HEAD: usize = 4;

/// Unicode counts it as a symbol, but it has no dots.
const BLANK_BRAILLE: char = '\u{2800}';

/// What all the spellings of a name share, whatever their case, Unicode form and unseen letters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameKey(String);

impl NameKey {
    pub fn of(name: &str) -> Self {
        let normalizer = DecomposingNormalizer::new_nfkd();
        let seen: String = name.chars().filter(|&letter| is_seen(letter) || letter.is_whitespace()).collect();
        let folded = CaseMapper::new().fold_string(&normalizer.normalize(&seen)).into_owned();
        // Folding can bring letters that decompose further.
        Self(normalizer.normalize(&folded).split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Storage version 2 has only the first 20 code points of a longer name, and then "…". This is the key of
    /// that beginning, if `name` is such a one.
    pub(super) fn of_beginning(name: &str) -> Option<Self> {
        name.strip_suffix('…').filter(|beginning| beginning.chars().count() == LONGEST)?;
        Some(Self(Self::of(name).0.strip_suffix("...")?.into()))
    }

    pub(super) fn goes_on_from(&self, beginning: &Self) -> bool {
        self != beginning && self.0.starts_with(&beginning.0)
    }

    /// At a glance, a space makes no difference either.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.0.split(' ').flat_map(str::chars).eq(other.0.split(' ').flat_map(str::chars))
    }
}

/// Whether a `stored` name, which may have been cut short, is that of the person called `name`.
pub fn is_same_person(stored: &str, name: &str) -> bool {
    let key = NameKey::of(name);
    key == NameKey::of(stored) || NameKey::of_beginning(stored).is_some_and(|start| key.goes_on_from(&start))
}

pub fn is_seen(letter: char) -> bool {
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter);
    !is_ignorable && !letter.is_whitespace() && !letter.is_control() && letter != BLANK_BRAILLE
}

/// Different people's names, as they are shown side by side: each short, and no two alike.
pub fn short_names(names: &[&str]) -> Vec<String> {
    let mut shown: Vec<String> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let others = names.iter().filter(|&other| other != name);
        let short = shortened(name, others.copied());
        shown.push(if shown.contains(&short) { format!("{short} {}", index + 1) } else { short });
    }
    shown
}

fn shortened<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> String {
    let letters: Vec<_> = name.graphemes(true).collect();
    if !is_longer(&letters, LONGEST) {
        return name.into();
    }
    let is_alike = |(own, other): &(&&str, &str)| *own == other || NameKey::of(own) == NameKey::of(other);
    let shared = |other: &str| letters.iter().zip(other.graphemes(true)).take_while(is_alike).count();
    let fork = others.map(shared).max().unwrap_or(0).min(letters.len() - 1);
    if fork < ALIKE {
        return cut(&letters, LONGEST);
    }
    // It goes on with the word that differs, or within it if that word is long.
    let earliest = (fork - ALIKE).max(HEAD);
    let word = (earliest..=fork).rfind(|&place| letters[place] == " ").map_or(fork, |space| space + 1);
    format!("{}…{}", letters[..HEAD].concat(), cut(&letters[word..], LONGEST - HEAD - 1))
}

fn is_longer(letters: &[&str], most: usize) -> bool {
    letters.iter().skip(most).any(|letter| letter.chars().any(is_seen))
}

fn cut(letters: &[&str], most: usize) -> String {
    let kept: String = letters.iter().copied().take(most).collect();
    if is_longer(letters, most) { kept + "…" } else { kept }
}
