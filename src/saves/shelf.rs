//! The shelf: every game but the one in progress, each under a key of its own. It is listed and searched by
//! its labels, so only the games that are asked for are unpacked.

use super::current::contains;
use super::keys::{COPY, GAME, SHELF, Stamp};
use super::packing::{Label, pack, unpack};
use super::{Damaged, Saves, Write};
use crate::record::{self, Record};

/// In characters. Browsers hold a little over five million.
const NEARLY_FULL: usize = 4_700_000;

/// A game that has not been unpacked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub key: String,
    /// When it was last played, in milliseconds since 1970. `None` if the storage refused it, so that it
    /// lasts only as long as the page.
    pub time: Option<u64>,
    pub label: Label,
}

impl Saves {
    /// The latest first. A copy is among them if a clash of tabs has left it as the only place of a step.
    pub fn shelf(&self) -> Vec<Listed> {
        let mut games = self.on_the_shelf();
        for (key, text) in self.stored.under(COPY) {
            if self.text_in_progress().is_some_and(|game| contains(game, text)) {
                continue;
            }
            let copy = self.listed(key, text);
            let likely = games.iter().filter(|game| game.label.may_match(copy.label));
            if !likely.filter_map(|game| self.text_of(&game.key)).any(|game| contains(&game, text)) {
                games.push(copy);
            }
        }
        games.sort_by_cached_key(|game| Stamp::of(&game.key).order);
        games.reverse();
        games
    }

    pub fn shelved(&self, key: &str) -> Option<Result<Record, Damaged>> {
        Some(Damaged::unless_readable(&self.text_of(key)?))
    }

    /// Puts a game on the shelf that was never in progress here, unless it is there.
    pub fn shelve(&mut self, record: &Record) {
        let writes = self.shelving(&record.to_json());
        self.requests.push(writes);
    }

    pub fn delete(&mut self, key: &str) {
        let Some(text) = self.text_of(key) else { return };
        let in_progress = self.stored.get(GAME).map(|game| self.copies_of(game)).unwrap_or_default();
        let copies = self.copies_of(&text).into_iter().filter(|copy| !in_progress.contains(copy));
        let writes = copies.chain([key.into()]).map(|key| self.unshelving(key)).collect();
        self.requests.push(writes);
    }

    /// Whether the storage has refused something, or soon will.
    pub fn is_short_of_room(&self) -> bool {
        self.has_unsaved() || self.stored.size() > NEARLY_FULL
    }

    /// The game in progress, and then the shelf.
    pub(super) fn all_listed(&self) -> Vec<Listed> {
        let in_progress = self.text_in_progress().map(|text| Listed {
            key: GAME.into(),
            time: Some(self.last_played(text)),
            label: Label::of_text(text),
        });
        in_progress.into_iter().chain(self.shelf()).collect()
    }

    /// Without the copies that a clash has left, and in no order.
    pub(super) fn on_the_shelf(&self) -> Vec<Listed> {
        let games = self.stored.under(SHELF).chain(self.refused.under(SHELF));
        games.map(|(key, text)| self.listed(key, text)).collect()
    }

    fn listed(&self, key: &str, text: &str) -> Listed {
        Listed {
            key: key.into(),
            time: self.is_stored(key).then(|| Stamp::of(key).time),
            label: self.labels.get(key).copied().unwrap_or_else(|| Label::of_text(text)),
        }
    }

    /// Reads the label of each game that is new on the shelf.
    pub(super) fn read_labels(&mut self) {
        for (key, text) in self.stored.under(SHELF).chain(self.refused.under(SHELF)) {
            if !self.labels.contains_key(key) {
                self.labels.insert(key.into(), Label::of_text(text));
            }
        }
    }

    /// The game under this key, unpacked.
    pub(super) fn text_of(&self, key: &str) -> Option<String> {
        if key == GAME { self.text_in_progress().map(str::to_owned) } else { self.get(key).map(unpack) }
    }

    /// The copy of a save has its date.
    fn last_played(&self, text: &str) -> u64 {
        let copies = self.stored.under(COPY).filter(|(_, copy)| *copy == text);
        copies.map(|(key, _)| Stamp::of(key).time).max().unwrap_or(self.time())
    }

    /// The writes that put `text` on the shelf, in place of the copies of it.
    pub(super) fn shelving(&mut self, text: &str) -> Vec<Write> {
        let (shelf, label) = (self.on_the_shelf(), Label::of_text(text));
        let likely = shelf.iter().filter(|game| game.time.is_some() && game.label == label);
        let mut writes = Vec::new();
        if !likely.filter_map(|game| self.text_of(&game.key)).any(|game| game == text) {
            let above_each = shelf.iter().map(|game| Stamp::of(&game.key).order.saturating_add(1));
            let stamp = Stamp { order: above_each.fold(self.time(), u64::max), time: self.last_played(text) };
            // A save that cannot be read is kept untouched.
            let stored = record::read(text).map_or_else(|_| text.into(), |record| pack(text, &record));
            writes.push(Write::Put(self.keys.fresh(SHELF, stamp), stored));
        }
        writes.extend(self.copies_of(text).into_iter().map(Write::Remove));
        writes
    }
}
