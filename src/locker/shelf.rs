//! The shelf: every game but the one in progress, each under a key of its own.

use super::{Locker, Store};
use crate::record::{self, Record, Refusal};

const PREFIX: &str = "jamaica.shelf.";
/// Finished games beyond this many are dropped, the oldest first. No other is ever dropped unasked.
pub const FINISHED_KEPT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    /// When it was shelved, in milliseconds since 1970.
    pub id: u64,
    pub text: String,
    pub record: Result<Record, Refusal>,
    /// The storage refused it, so it lasts only as long as the page.
    pub adrift: bool,
}

impl<S: Store> Locker<S> {
    /// The latest first.
    pub fn shelf(&self) -> Vec<Shelved> {
        let stored = self.stored().into_iter().map(|(id, text)| (id, text, false));
        let adrift = self.adrift.iter().rev().map(|(id, text)| (*id, text.clone(), true));
        adrift
            .chain(stored)
            .map(|(id, text, adrift)| Shelved { id, record: record::read(&text), text, adrift })
            .collect()
    }

    pub fn discard(&mut self, id: u64) {
        self.adrift.retain(|(other, _)| *other != id);
        self.store.remove(&key(id));
    }

    /// Returns whether `text` is on the shelf now.
    pub(super) fn shelve(&mut self, text: &str) -> bool {
        let stored = self.stored();
        if stored.iter().any(|(_, other)| other == text) {
            return true;
        }
        if !self.store.set(&key(self.fresh_id()), text) {
            return false;
        }
        let is_finished = |text: &str| record::read(text).is_ok_and(|record| record.game().race().is_over());
        if is_finished(text) {
            for (id, _) in stored.iter().filter(|(_, other)| is_finished(other)).skip(FINISHED_KEPT - 1) {
                self.store.remove(&key(*id));
            }
        }
        true
    }

    pub(super) fn fresh_id(&self) -> u64 {
        let taken = self.ids().into_iter().chain(self.adrift.iter().map(|(id, _)| *id));
        taken.map(|id| id.saturating_add(1)).fold(self.store.now(), u64::max)
    }

    fn ids(&self) -> std::collections::BinaryHeap<u64> {
        self.store.keys().iter().filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok()).collect()
    }

    /// The latest first.
    fn stored(&self) -> Vec<(u64, String)> {
        let ids = self.ids().into_sorted_vec().into_iter().rev();
        ids.filter_map(|id| Some((id, self.store.get(&key(id))?))).collect()
    }
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}
