//! The ships of one game, as the page names and paints them.

use std::ops::Index;

use super::Language;
use crate::record::{Colour, Level, Record};
use crate::rules::{Seat, Seats};

/// A longer name is shown cut short.
const LONGEST: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pirate {
    pub name: String,
    pub colour: Colour,
    pub bot: Option<Level>,
}

/// The players and the Ghost Ship. Index it by [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crew(Vec<Pirate>);

impl Crew {
    /// Gives every ship a name that is short, not empty, and its own.
    pub fn new(record: &Record, language: Language) -> Self {
        let mut pirates: Vec<Pirate> = Vec::new();
        for (index, colour) in record.colours().into_iter().enumerate() {
            let player = record.players().get(index);
            let mut name = player.map_or_else(|| language.ghost_ship(), |player| shortened(&player.name));
            if name.is_empty() {
                name = language.unnamed(index + 1);
            }
            if pirates.iter().any(|earlier| earlier.name == name) {
                name += &format!(" {}", index + 1);
            }
            pirates.push(Pirate { name, colour, bot: player.and_then(|player| player.bot) });
        }
        Self(pirates)
    }

    pub fn names(&self, seats: Seats, language: Language) -> String {
        language.list(seats.iter().map(|seat| self[seat].name.clone()).collect())
    }
}

impl Index<Seat> for Crew {
    type Output = Pirate;

    /// While one game's screen gives way to another's, a seat may be asked for that this crew lacks.
    fn index(&self, seat: Seat) -> &Pirate {
        &self.0[seat.index().min(self.0.len() - 1)]
    }
}

fn shortened(name: &str) -> String {
    // An override of the writing direction would turn the rest of a sentence round.
    let steers = |letter: &char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut letters = name.trim().chars().filter(|letter| !steers(letter));
    let shown: String = letters.by_ref().take(LONGEST).collect();
    if letters.next().is_some() { shown + "…" } else { shown }
}
