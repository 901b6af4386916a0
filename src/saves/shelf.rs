//! The shelf: every game but the one in progress, each under a key of its own.

use super::current::contains;
use super::keys::{COPY, GAME, SHELF, Stamp};
use super::{Damaged, Saves, Write};
use crate::record::{self, Record, Refusal};

/// Finished games beyond this many make way when a new game starts, the oldest first. No other game is
/// ever dropped unasked.
pub const FINISHED_KEPT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub key: String,
    /// When it was last played, in milliseconds since 1970. `None` if the storage refused it, so that it
    /// lasts only as long as the page.
    pub time: Option<u64>,
    pub text: String,
    pub record: Result<Record, Refusal>,
}

impl Saves {
    /// The latest first. A copy is among them if a clash of tabs has left it as the only place of a step.
    pub fn shelf(&self) -> Vec<Shelved> {
        let mut games: Vec<_> = self.stored.under(SHELF).chain(self.refused.under(SHELF)).collect();
        for (key, copy) in self.stored.under(COPY) {
            let mut others = self.text_in_progress().into_iter().chain(games.iter().map(|&(_, text)| text));
            if !others.any(|other| contains(other, copy)) {
                games.push((key, copy));
            }
        }
        games.sort_by_cached_key(|(key, _)| Stamp::of(key).order);
        let shelved = |(key, text): (&str, &str)| Shelved {
            key: key.into(),
            time: self.stored.get(key).map(|_| Stamp::of(key).time),
            text: text.into(),
            record: record::read(text),
        };
        games.into_iter().rev().map(shelved).collect()
    }

    pub fn shelved(&self, key: &str) -> Option<Result<Record, Damaged>> {
        self.get(key).map(Damaged::unless_readable)
    }

    pub fn delete(&mut self, key: &str) {
        let Some(text) = self.get(key) else { return };
        let in_progress = self.stored.get(GAME).map(|game| self.copies_of(game)).unwrap_or_default();
        let copies = self.copies_of(text).into_iter().filter(|copy| !in_progress.contains(copy));
        self.requests.push(copies.chain([key.into()]).map(Write::Remove).collect());
        self.refused.remove(key);
    }

    /// Drops the oldest finished games, leaving a place for the game in progress if that is finished.
    pub fn make_way_for_a_new_game(&mut self) {
        let is_finished = |record: &Record| record.game().race().is_over();
        let joining = self.in_progress().is_some_and(|game| game.as_ref().is_ok_and(is_finished));
        let finished = self.shelf().into_iter().filter(|game| game.record.as_ref().is_ok_and(is_finished));
        for game in finished.skip(FINISHED_KEPT - usize::from(joining)) {
            self.delete(&game.key);
        }
        self.write_logbook_again();
    }

    /// The writes that put `text` on the shelf, in place of the copies of it.
    pub(super) fn shelving(&mut self, text: &str) -> Vec<Write> {
        let mut writes = Vec::new();
        if !self.stored.under(SHELF).any(|(_, other)| other == text) {
            let now = self.keys.time;
            let played = self.stored.under(COPY).find(|(_, copy)| *copy == text);
            let time = played.map_or(now, |(key, _)| Stamp::of(key).time);
            let taken = self.stored.under(SHELF).chain(self.refused.under(SHELF));
            let order = taken.map(|(key, _)| Stamp::of(key).order.saturating_add(1)).fold(now, u64::max);
            writes.push(Write::Put(self.keys.fresh(SHELF, Stamp { order, time }), text.into()));
        }
        writes.extend(self.copies_of(text).into_iter().map(Write::Remove));
        writes
    }
}
