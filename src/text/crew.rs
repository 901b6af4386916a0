//! The ships of one game, as the page names and paints them.

use std::fmt;
use std::ops::Index;

use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;

use super::{Argument, Text};
use crate::record::{Colour, Level, Player, Record};
use crate::rules::{Seat, Seats};

/// A longer name is shown cut short. A letter with its accents counts as one, and so does a flag.
const LONGEST: usize = 20;

/// Unicode counts it as a symbol, but it has no dots.
const BLANK_BRAILLE: char = '\u{2800}';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    text: String,
    is_ghost: bool,
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl Argument for Name {
    fn is_ghost(&self) -> bool {
        self.is_ghost
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pirate {
    pub name: Name,
    pub colour: Colour,
    pub bot: Option<Level>,
}

/// The players and the Ghost Ship. Index it by [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crew(Vec<Pirate>);

impl Crew {
    /// Gives every ship a name that is short, can be seen, and is its own.
    pub fn new(record: &Record, text: Text) -> Self {
        Self::of(record.players(), &record.colours(), text)
    }

    /// `colours` has one for each player, and then one for the Ghost Ship if that races.
    pub fn of(players: &[Player], colours: &[Colour], text: Text) -> Self {
        let wish = |index: usize| match players.get(index) {
            Some(player) => shown(&player.name).unwrap_or_else(|| text.unnamed(index + 1)),
            None => text.ghost_ship(),
        };
        let mut names: Vec<_> = (0..colours.len()).map(wish).collect();
        for index in 0..players.len() {
            let wish = names[index].clone();
            let ghost = &names[players.len()..];
            if names[..index].iter().chain(ghost).any(|other| looks_like(other, &wish)) {
                let mut numbered = (index + 1..).map(|number| format!("{wish} {number}"));
                let free = numbered.find(|name| !names.iter().any(|other| looks_like(other, name)));
                names[index] = free.unwrap_or(wish);
            }
        }
        let pirate = |(index, (text, colour))| {
            let player: Option<&Player> = players.get(index);
            Pirate {
                name: Name { text, is_ghost: player.is_none() },
                colour,
                bot: player.and_then(|it| it.bot),
            }
        };
        Self(names.into_iter().zip(colours.iter().copied()).enumerate().map(pirate).collect())
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self[seat].name
    }

    /// "Anne, Mary and Jack".
    pub fn names(&self, seats: Seats, text: Text) -> Name {
        let mut names: Vec<_> = seats.iter().map(|seat| self.name(seat)).collect();
        let last = names.pop().cloned().unwrap_or_default();
        if names.is_empty() {
            return last;
        }
        let others: Vec<_> = names.iter().map(ToString::to_string).collect();
        Name { text: text.and(others.join(", "), last), is_ghost: false }
    }
}

impl Index<Seat> for Crew {
    type Output = Pirate;

    /// While one game's screen gives way to another's, a seat may be asked for that this crew lacks.
    fn index(&self, seat: Seat) -> &Pirate {
        &self.0[seat.index().min(self.0.len() - 1)]
    }
}

/// `None` if nothing of it would be seen.
fn shown(name: &str) -> Option<String> {
    let from_first_seen = name[name.find(is_seen)?..].trim_end();
    let name: String = from_first_seen.chars().filter(|&letter| !steers(letter)).collect();
    let mut graphemes = name.graphemes(true);
    let shown: String = graphemes.by_ref().take(LONGEST).collect();
    let is_cut = graphemes.as_str().chars().any(is_seen);
    Some(if is_cut { shown + "…" } else { shown })
}

/// Whether it would act on the rest of a sentence, such as by turning its writing direction round.
fn steers(letter: char) -> bool {
    let directions = [
        BidiClass::LeftToRightEmbedding,
        BidiClass::RightToLeftEmbedding,
        BidiClass::LeftToRightOverride,
        BidiClass::RightToLeftOverride,
        BidiClass::PopDirectionalFormat,
        BidiClass::LeftToRightIsolate,
        BidiClass::RightToLeftIsolate,
        BidiClass::FirstStrongIsolate,
        BidiClass::PopDirectionalIsolate,
    ];
    letter.is_control() || directions.contains(&CodePointMapData::<BidiClass>::new().get(letter))
}

/// An accent looks the same whether it is part of its letter or follows it.
fn looks_like(one: &str, other: &str) -> bool {
    let composer = ComposingNormalizer::new_nfc();
    let look = |name: &str| -> String {
        composer.normalize_iter(name.chars().filter(|&letter| is_seen(letter))).collect()
    };
    look(one) == look(other)
}

fn is_seen(letter: char) -> bool {
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter);
    !is_ignorable && !letter.is_whitespace() && !letter.is_control() && letter != BLANK_BRAILLE
}
