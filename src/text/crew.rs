//! The ships of one game, as the page names and paints them.

use std::fmt;
use std::ops::Index;

use super::{Argument, Text};
use crate::record::{Colour, Level, Record};
use crate::rules::{Seat, Seats};

/// A longer name is shown cut short.
const LONGEST: usize = 20;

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
        let players = record.players();
        let colours = record.colours();
        let wish = |index: usize| match players.get(index) {
            Some(player) => shown(&player.name).unwrap_or_else(|| text.unnamed(index + 1)),
            None => text.ghost_ship(),
        };
        let mut names: Vec<_> = (0..colours.len()).map(wish).collect();
        for index in 0..players.len() {
            let (wish, ghost) = (names[index].clone(), &names[players.len()..]);
            if names[..index].iter().chain(ghost).any(|other| looks_like(other, &wish)) {
                let mut numbered = (index + 1..).map(|number| format!("{wish} {number}"));
                let free = numbered.find(|name| !names.iter().any(|other| looks_like(other, name)));
                names[index] = free.unwrap_or(wish);
            }
        }
        let pirate = |(index, (text, colour))| {
            let player: Option<&crate::record::Player> = players.get(index);
            Pirate {
                name: Name { text, is_ghost: player.is_none() },
                colour,
                bot: player.and_then(|it| it.bot),
            }
        };
        Self(names.into_iter().zip(colours).enumerate().map(pirate).collect())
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
    // An override of the writing direction would turn the rest of a sentence round.
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let from_first_seen = &name[name.find(is_seen)?..];
    let mut letters = from_first_seen.trim_end().chars().filter(|&letter| !steers(letter));
    let shown: String = letters.by_ref().take(LONGEST).collect();
    Some(if letters.any(is_seen) { shown + "…" } else { shown })
}

fn looks_like(one: &str, other: &str) -> bool {
    one.chars().filter(|&letter| is_seen(letter)).eq(other.chars().filter(|&letter| is_seen(letter)))
}

/// Not a space, nor one of Unicode's default ignorable code points, nor the blank Braille pattern.
fn is_seen(letter: char) -> bool {
    let ignorable = matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0
            | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    );
    !ignorable && !letter.is_whitespace() && !letter.is_control()
}
