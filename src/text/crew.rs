//! The ships of one game, as the page names and paints them.

use std::fmt;
use std::ops::Index;

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

use super::{Argument, Text};
use crate::logbook::{NameKey, is_seen, short_names};
use crate::record::{Colour, Level, Player, Record, Style};
use crate::rules::{Seat, Seats};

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
    pub style: Option<Style>,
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
        let names = distinct_names(players, colours.len(), text);
        let names = short_names(&names.iter().map(String::as_str).collect::<Vec<_>>());
        let pirate = |(index, (text, colour))| {
            let player: Option<&Player> = players.get(index);
            Pirate {
                name: Name { text, is_ghost: player.is_none() },
                colour,
                bot: player.and_then(|it| it.bot),
                style: player.and_then(|it| it.style),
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

/// What the logbook calls each ship: as the table does in English, and not cut short.
pub fn full_names(record: &Record) -> Vec<String> {
    full_names_of(record.players(), &record.colours())
}

pub fn full_names_of(players: &[Player], colours: &[Colour]) -> Vec<String> {
    distinct_names(players, colours.len(), Text::english())
}

/// A name that an earlier seat or the Ghost Ship has gets a number.
fn distinct_names(players: &[Player], ships: usize, text: Text) -> Vec<String> {
    let wish = |index: usize| match players.get(index) {
        Some(player) => tidied(&player.name).unwrap_or_else(|| text.unnamed(index + 1)),
        None => text.ghost_ship(),
    };
    let mut names: Vec<_> = (0..ships).map(wish).collect();
    let mut keys: Vec<_> = names.iter().map(|name| NameKey::of(name)).collect();
    for index in 0..players.len() {
        let ghost = &keys[players.len()..];
        if keys[..index].iter().chain(ghost).any(|other| other.looks_like(&keys[index])) {
            let mut numbered = (index + 1..).map(|number| format!("{} {number}", names[index]));
            let is_free = |name: &String| !keys.iter().any(|other| other.looks_like(&NameKey::of(name)));
            if let Some(name) = numbered.find(is_free) {
                keys[index] = NameKey::of(&name);
                names[index] = name;
            }
        }
    }
    names
}

/// `None` if nothing of it would be seen.
fn tidied(name: &str) -> Option<String> {
    let from_first_seen = name[name.find(is_seen)?..].trim_end();
    Some(from_first_seen.chars().filter(|&letter| !steers(letter)).collect())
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
