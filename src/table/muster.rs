//! The table being set, before a game.

use crate::record::{Colour, Level, MAX_NAME, Named, Player, Record};
use crate::rules::{Options, Seat};

/// The game's six pirates, by their first names.
const PIRATES: [&str; Seat::MOST] = ["Anne", "Jack", "Mary", "Edward", "Samuel", "Olivier"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Muster {
    /// Always two to six.
    players: Vec<Player>,
    pub options: Options,
    pub hints: bool,
}

impl Default for Muster {
    /// Four people.
    fn default() -> Self {
        let mut muster = Self { players: Vec::new(), options: Options::default(), hints: true };
        (0..4).for_each(|_| muster.add());
        muster
    }
}

impl From<Record> for Muster {
    fn from(record: Record) -> Self {
        Self { players: record.players().to_vec(), options: record.options(), hints: record.hints }
    }
}

impl Muster {
    /// The game about to begin.
    pub fn record(&self) -> Option<Record> {
        let mut record = Record::new(self.players.clone(), self.options)?;
        record.hints = self.hints;
        Some(record)
    }

    pub fn can_add(&self) -> bool {
        self.players.len() < Seat::MOST
    }

    pub fn can_remove(&self) -> bool {
        self.players.len() > 2
    }

    /// Adds a pirate with a free name and ship, who is a bot if the last one is.
    pub fn add(&mut self) {
        let name = PIRATES.into_iter().find(|name| self.players.iter().all(|player| player.name != *name));
        let colour =
            Colour::every().find(|&colour| self.players.iter().all(|player| player.colour != Some(colour)));
        let bot = self.players.last().and_then(|player| player.bot);
        if self.can_add() {
            self.players.push(Player { name: name.unwrap_or_default().to_owned(), bot, colour });
        }
    }

    pub fn remove(&mut self, index: usize) {
        if self.can_remove() && index < self.players.len() {
            self.players.remove(index);
        }
    }

    pub fn rename(&mut self, index: usize, name: &str) {
        if let Some(player) = self.players.get_mut(index) {
            player.name = name.chars().take(MAX_NAME).collect();
        }
    }

    pub fn set_level(&mut self, index: usize, bot: Option<Level>) {
        if let Some(player) = self.players.get_mut(index) {
            player.bot = bot;
        }
    }

    /// Gives a seat the next colour, and whoever had that one the seat's old colour.
    pub fn repaint(&mut self, index: usize) {
        let Some(mut colours) = self.record().map(|record| record.colours()) else { return };
        let ghosts = colours.split_off(self.players.len());
        let Some(&old) = colours.get(index) else { return };
        let mut later = Colour::every().chain(Colour::every()).skip_while(|&colour| colour != old).skip(1);
        let new = later.find(|colour| !ghosts.contains(colour)).unwrap_or(old);
        for (player, colour) in self.players.iter_mut().zip(colours) {
            player.colour = Some(if colour == old {
                new
            } else if colour == new {
                old
            } else {
                colour
            });
        }
    }

    pub fn seat_people(&mut self) {
        self.players.iter_mut().for_each(|player| player.bot = None);
    }

    /// One person against at least three bots.
    pub fn seat_bots(&mut self) {
        (self.players.len()..4).for_each(|_| self.add());
        for (index, player) in self.players.iter_mut().enumerate() {
            player.bot = (index > 0).then(|| player.bot.unwrap_or(Level::Mate));
        }
    }
}
