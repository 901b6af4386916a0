//! What is kept between visits: the game in progress, the shelf of other games, and the settings.
//! `docs/record.md` lists the keys. Nothing here ever writes over a game that it has not read.

mod settings;
mod shelf;
#[cfg(test)]
mod tests;

pub use settings::{Settings, Speed};
pub use shelf::{FINISHED_KEPT, Shelved};

use crate::record::{self, Record, Refusal};

const GAME: &str = "jamaica.game";

/// Texts by key, such as the browser's local storage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was written.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

/// Why a game was not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The storage is full or switched off.
    Refused,
    /// Another tab has saved since this one last did.
    Overtaken,
}

/// A save that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    pub text: String,
    pub refusal: Refusal,
}

pub struct Locker<S> {
    store: S,
    /// The saved game as this tab last read or wrote it. `None` while the game in hand is another one.
    mine: Option<String>,
    /// The game in hand, while the storage refuses it.
    unsaved: Option<String>,
    /// Games that belong on the shelf, and that the storage refused.
    adrift: Vec<(u64, String)>,
}

impl<S: Store> Locker<S> {
    pub fn new(store: S) -> Self {
        Self { store, mine: None, unsaved: None, adrift: Vec::new() }
    }

    /// The game to go on with. A save that cannot be read is moved to the shelf as it is.
    pub fn resume(&mut self) -> Option<Result<Record, Damaged>> {
        if self.is_overtaken() {
            self.let_go();
        }
        let text = self.text_in_progress()?;
        Some(match record::read(&text) {
            Ok(record) if self.unsaved.is_some() => Ok(record),
            Ok(record) => {
                self.mine = Some(text);
                Ok(record)
            }
            Err(refusal) => {
                self.mine = None;
                self.shelve_saved_game();
                Err(Damaged { text, refusal })
            }
        })
    }

    /// The game in progress, only to be looked at.
    pub fn in_progress(&self) -> Option<Record> {
        record::read(&self.text_in_progress()?).ok()
    }

    fn text_in_progress(&self) -> Option<String> {
        self.unsaved.clone().or_else(|| self.store.get(GAME))
    }

    /// Another game begins. The one in hand goes on the shelf when that is first saved.
    pub fn let_go(&mut self) {
        self.mine = None;
        if let Some(text) = self.unsaved.take()
            && !self.shelve(&text)
        {
            self.adrift.push((self.fresh_id(), text));
        }
    }

    pub fn save(&mut self, record: &Record) -> Result<(), Unsaved> {
        if self.is_overtaken() {
            return Err(Unsaved::Overtaken);
        }
        let text = record.to_json();
        if (self.mine.is_some() || self.shelve_saved_game()) && self.store.set(GAME, &text) {
            (self.mine, self.unsaved) = (Some(text), None);
            return Ok(());
        }
        self.unsaved = Some(text);
        Err(Unsaved::Refused)
    }

    pub fn is_overtaken(&self) -> bool {
        self.mine.as_ref().is_some_and(|mine| self.store.get(GAME).is_some_and(|saved| saved != *mine))
    }

    /// Returns whether the place of the game in progress is free now.
    fn shelve_saved_game(&mut self) -> bool {
        let Some(text) = self.store.get(GAME) else { return true };
        if self.shelve(&text) {
            self.store.remove(GAME);
            return true;
        }
        // There is no room for a copy, but there may be for a move. What was there a moment ago fits back.
        if !self.store.set(GAME, "") {
            return false;
        }
        let moved = self.shelve(&text);
        if moved {
            self.store.remove(GAME)
        } else {
            _ = self.store.set(GAME, &text)
        }
        moved
    }
}
