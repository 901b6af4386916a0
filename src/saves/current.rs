//! The game in progress: saving it, and noticing that another tab has taken its place.

use super::keys::{COPY, GAME, Stamp};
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
    /// It has deleted this tab's game.
    Deleted,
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
    record: Record,
    text: String,
    /// What it was when it was last known to be stored as the game in progress.
    written: Option<String>,
    /// The keys that hold it as it was, and go once it is saved again.
    superseded: Vec<String>,
    unsaved: Option<Unsaved>,
}

impl Current {
    fn is_overtaken(&self) -> bool {
        matches!(self.unsaved, Some(Unsaved::Overtaken(_)))
    }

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

    pub(super) fn refused_game(&self) -> Option<&Current> {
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
            let written = Some(text.clone());
            self.current = Some(Current { record: record.clone(), text, written, superseded, unsaved: None });
        }
        Some(record)
    }

    /// Makes `record` the game in progress, in place of its earlier states. Any other game that was in
    /// progress goes on the shelf.
    pub fn begin(&mut self, record: &Record) {
        if let Some(old) = self.current.take_if(|old| old.unsaved == Some(Unsaved::Refused))
            && !record.contains(&old.record)
        {
            let writes = self.shelving(&old.text);
            self.requests.push(writes);
        }
        let text = record.to_json();
        let mut superseded = self.shelved_within(record);
        for key in &superseded {
            self.refused.remove(key);
        }
        superseded.extend(self.copies_of(&text));
        self.current =
            Some(Current { record: record.clone(), text, written: None, superseded, unsaved: None });
        self.write_current();
    }

    pub fn save(&mut self, record: &Record) {
        let Some(current) = self.current.as_mut().filter(|current| !current.is_overtaken()) else { return };
        current.text = record.to_json();
        let before = std::mem::replace(&mut current.record, record.clone());
        self.note_undone(&before, record);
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
        let mut writes = vec![Write::Expect(GAME.into(), Some(text.into()))];
        // The copies go first. A tab that saw one without the game would put it on the shelf.
        writes.extend(self.copies_of(text).into_iter().map(Write::Remove));
        writes.push(Write::Remove(GAME.into()));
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
        let (stored, is_overtaken) = (self.stored.get(GAME), current.is_overtaken());
        if !is_overtaken && stored == Some(&current.text) {
            current.note_stored();
        } else if is_overtaken || current.written.as_deref().is_some_and(|written| stored != Some(written)) {
            self.give_way();
        } else if no_room {
            current.unsaved = Some(Unsaved::Refused);
        } else {
            self.write_current();
        }
    }

    /// Another tab has written in place of this tab's game. Steps that only this tab has go on the shelf.
    fn give_way(&mut self) {
        // It is taken out, so that it is not found among the stored games.
        let Some(mut current) = self.current.take() else { return };
        let clash = self.clash_with(&current);
        let is_on_the_shelf = || {
            let copies = self.copies_among(&self.on_the_shelf(), &current.record);
            copies.iter().any(|copy| copy.record.contains(&current.record))
        };
        if !current.is_overtaken() && matches!(clash, Clash::Diverged | Clash::Replaced) && !is_on_the_shelf()
        {
            let mut writes = self.shelving(&current.text);
            writes.extend(self.shelved_within(&current.record).into_iter().map(|key| self.unshelving(key)));
            self.requests.push(writes);
        }
        current.unsaved = Some(Unsaved::Overtaken(clash));
        self.current = Some(current);
    }

    fn clash_with(&self, Current { record, written, .. }: &Current) -> Clash {
        let copies = self.copies(record);
        let written = written.as_deref().and_then(|text| record::read(text).ok());
        // What was once stored leaves the storage only at a person's wish.
        let is_kept = |game: &Record| copies.iter().any(|copy| copy.record.contains(game));
        match copies.iter().find(|copy| copy.key == GAME) {
            Some(stored) if self.relation(&stored.record, record).has_new_steps() => Clash::Diverged,
            Some(_) => Clash::MovedOn,
            None if is_kept(record) || written.as_ref().is_some_and(is_kept) => Clash::Replaced,
            None => Clash::Deleted,
        }
    }

    /// The keys of the copies that have no step which `text` lacks.
    pub(super) fn copies_of(&self, text: &str) -> Vec<String> {
        self.stored.under(COPY).filter(|(_, copy)| contains(text, copy)).map(|(key, _)| key.into()).collect()
    }
}

/// Whether the stored text `part` is the game `whole`, as it is or as it was earlier.
pub(super) fn contains(whole: &str, part: &str) -> bool {
    whole == part
        || record::read(whole).is_ok_and(|whole| record::read(part).is_ok_and(|part| whole.contains(&part)))
}
