//! The game in progress: saving it, and noticing that another tab has taken its place.

use super::keys::{COPY, GAME, SHELF, Stamp};
use super::{Saves, Write};
use crate::record::{self, Record, Refusal};

/// Why this tab's game is not the one that is saved as in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The storage is full or switched off.
    Refused,
    Overtaken(Clash),
}

/// What another tab has saved in place of this tab's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// The same game, further on.
    MovedOn,
    /// The same game, played otherwise. This tab's is on the shelf.
    Diverged,
    /// Another game. This tab's is on the shelf.
    Replaced,
}

/// A save that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    pub text: String,
    pub refusal: Refusal,
}

impl Damaged {
    pub(super) fn unless_readable(text: &str) -> Result<Record, Self> {
        record::read(text).map_err(|refusal| Self { text: text.into(), refusal })
    }
}

pub(super) struct Current {
    text: String,
    /// What it was when it was last known to be stored as the game in progress.
    written: Option<String>,
    /// The keys that hold it as it was, and go once it is saved again.
    superseded: Vec<String>,
    unsaved: Option<Unsaved>,
}

impl Current {
    fn note_stored(&mut self) {
        self.written = Some(self.text.clone());
        self.unsaved = None;
    }
}

impl Saves {
    /// The game to go on with, only to be looked at.
    pub fn in_progress(&self) -> Option<Result<Record, Damaged>> {
        self.text_in_progress().map(Damaged::unless_readable)
    }

    pub(super) fn text_in_progress(&self) -> Option<&str> {
        self.refused_game().map(|current| current.text.as_str()).or_else(|| self.stored.get(GAME))
    }

    fn refused_game(&self) -> Option<&Current> {
        self.current.as_ref().filter(|current| current.unsaved == Some(Unsaved::Refused))
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.current.as_ref()?.unsaved
    }

    /// Takes up the game in progress. Nothing is written until it goes on.
    pub fn resume(&mut self) -> Option<Record> {
        let record = self.in_progress()?.ok()?;
        if self.refused_game().is_none() {
            let text = self.stored.get(GAME)?.to_owned();
            let superseded = self.copies_of(&text);
            self.current = Some(Current { written: Some(text.clone()), text, superseded, unsaved: None });
        }
        Some(record)
    }

    /// Makes `record` the game in progress, and takes it off the shelf if it is there. The game that it
    /// replaces goes on the shelf.
    pub fn begin(&mut self, record: &Record) {
        if let Some(Current { text, .. }) = self.current.take_if(|old| old.unsaved == Some(Unsaved::Refused))
        {
            let writes = self.shelving(&text);
            self.requests.push(writes);
        }
        let text = record.to_json();
        let is_it = |(_, other): &(&str, &str)| record::read(other).as_ref() == Ok(record);
        let shelved = self.stored.under(SHELF).chain(self.refused.under(SHELF)).filter(is_it);
        let mut superseded: Vec<_> = shelved.map(|(key, _)| key.to_owned()).collect();
        for key in &superseded {
            self.refused.remove(key);
        }
        superseded.extend(self.copies_of(&text));
        self.current = Some(Current { text, written: None, superseded, unsaved: None });
        self.write_current();
    }

    pub fn save(&mut self, record: &Record) {
        let Some(current) = &mut self.current else { return };
        current.text = record.to_json();
        self.write_current();
    }

    /// The game has left the screen. It is kept in mind only if it could not be saved.
    pub fn let_go(&mut self) {
        self.current.take_if(|current| current.unsaved != Some(Unsaved::Refused));
    }

    pub fn delete_in_progress(&mut self) {
        let is_stored = self.refused_game().is_none_or(|current| current.written.is_some());
        self.current = None;
        let Some(text) = self.stored.get(GAME).filter(|_| is_stored) else { return };
        let mut writes = vec![Write::Expect(GAME.into(), Some(text.into())), Write::Remove(GAME.into())];
        writes.extend(self.copies_of(text).into_iter().map(Write::Remove));
        self.requests.push(writes);
    }

    fn write_current(&mut self) {
        let Some(Current { text, written, superseded, .. }) = &self.current else { return };
        let text = text.clone();
        let stored = self.stored.get(GAME).map(str::to_owned);
        let (copies, shelved): (Vec<_>, Vec<_>) =
            superseded.iter().cloned().partition(|key| key.starts_with(COPY));
        let mut writes = match &stored {
            Some(other) if *written != stored && !contains(&text, other) => self.shelving(other),
            _ => Vec::new(),
        };
        let copy = self.keys.fresh(COPY, Stamp { order: self.keys.time, time: self.keys.time });
        writes.extend([Write::Expect(GAME.into(), stored), Write::Put(GAME.into(), text.clone())]);
        // The old copy goes first, so that a long game needs room for two texts and not for three.
        writes.extend(copies.into_iter().map(Write::Remove));
        writes.push(Write::Put(copy, text));
        writes.extend(shelved.into_iter().map(Write::Remove));
        self.requests.push(writes);
    }

    pub(super) fn note_written(&mut self, key: &str, text: &str) {
        let Some(current) = self.current.as_mut().filter(|current| current.text == text) else { return };
        if key == GAME {
            current.note_stored();
        } else if key.starts_with(COPY) {
            current.superseded = vec![key.into()];
        }
    }

    /// Works out how the game stands, now that the storage has been read. Unless there is `no_room`, a
    /// game that is neither stored nor overtaken is written again.
    pub(super) fn compare_with_stored(&mut self, no_room: bool) {
        let Some(current) = &mut self.current else { return };
        if matches!(current.unsaved, Some(Unsaved::Overtaken(_))) {
            return;
        }
        match (self.stored.get(GAME), current.written.as_deref()) {
            (Some(stored), _) if stored == current.text => {
                current.note_stored();
            }
            (Some(stored), Some(written)) if stored != written => {
                let clash = Clash::between(&current.text, stored);
                current.unsaved = Some(Unsaved::Overtaken(clash));
                if clash != Clash::MovedOn {
                    let text = current.text.clone();
                    let writes = self.shelving(&text);
                    self.requests.push(writes);
                }
            }
            _ if no_room => current.unsaved = Some(Unsaved::Refused),
            _ => self.write_current(),
        }
    }

    /// The keys of the copies that have no step which `text` lacks.
    pub(super) fn copies_of(&self, text: &str) -> Vec<String> {
        self.stored.under(COPY).filter(|(_, copy)| contains(text, copy)).map(|(key, _)| key.into()).collect()
    }
}

impl Clash {
    fn between(mine: &str, theirs: &str) -> Self {
        match (record::read(mine), record::read(theirs)) {
            (Ok(mine), Ok(theirs)) if theirs.contains(&mine) => Self::MovedOn,
            (Ok(mine), Ok(theirs)) if theirs.is_same_game(&mine) => Self::Diverged,
            _ => Self::Replaced,
        }
    }
}

/// Whether the stored text `part` is the game `whole`, as it is or as it was earlier.
pub(super) fn contains(whole: &str, part: &str) -> bool {
    whole == part
        || record::read(whole).is_ok_and(|whole| record::read(part).is_ok_and(|part| whole.contains(&part)))
}
