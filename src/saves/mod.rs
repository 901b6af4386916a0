//! What is kept between visits: the game in progress, the shelf of other games, the logbook and the settings.
//! `docs/record.md` lists the keys.
//!
//! Nothing here touches storage. It keeps a picture of what is stored, asks for [`Write`]s, and is told
//! what became of them.
//!
//! Storage has no lock, and a tab may read a stale value, so two tabs can overwrite the one key of the
//! game in progress. Each save therefore also goes under a new key, which nobody ever writes again. Such
//! a key is removed only when another holds its steps, or at a person's wish.

mod backup;
mod broker;
mod chosen;
mod copies;
mod current;
mod keys;
mod lessons;
mod logbook;
mod packing;
mod restoring;
mod settings;
mod shelf;
mod store;
mod tables;
#[cfg(test)]
pub(crate) mod tests;
mod undone;

use std::collections::BTreeMap;

pub use backup::{Backup, MOST_BACKUP_BYTES, MOST_BACKUP_GAMES, MOST_BACKUP_LINES};
pub use broker::Broker;
pub use copies::{Held, Relation};
pub use current::{Clash, Damaged, Unsaved};
pub use lessons::Subject;
pub use logbook::Begun;
pub use packing::Label;
pub use restoring::Restoring;
pub use settings::{Language, Preference, Settings, Speed};
pub use shelf::Listed;
pub use store::{Receipt, Snapshot, Store, Write, carry_out};

use current::Current;
use keys::{COPY, GAME, Keys};

#[derive(Default)]
pub struct Saves {
    /// What the storage holds, as far as this tab knows.
    stored: Snapshot,
    /// Shelved games, a logbook and settings that the storage refused. They last as long as the page.
    refused: Snapshot,
    /// Of the games on the shelf, by key.
    labels: BTreeMap<String, Label>,
    current: Option<Current>,
    keys: Keys,
    /// Each list stops at its first failure.
    requests: Vec<Vec<Write>>,
    receipts_due: usize,
}

impl Saves {
    /// Sets the time, in milliseconds since 1970, and a random number that keeps tabs' keys apart.
    pub fn set_clock(&mut self, time: u64, random: u32) {
        self.keys = Keys { time, serial: random };
    }

    pub fn time(&self) -> u64 {
        self.keys.time
    }

    /// The writes that are to be carried out, each list with a [`Receipt`] of its own.
    pub fn take_requests(&mut self) -> Vec<Vec<Write>> {
        self.receipts_due += self.requests.len();
        std::mem::take(&mut self.requests)
    }

    /// Until it has heard of every write, its picture of the storage is not one to base another on.
    pub fn is_writing(&self) -> bool {
        self.receipts_due > 0
    }

    pub fn hear_receipt(&mut self, Receipt { done, left, snapshot }: Receipt) {
        self.receipts_due = self.receipts_due.saturating_sub(1);
        for write in done {
            match write {
                Write::Put(key, text) => {
                    self.refused.remove(&key);
                    self.note_written(&key, &text);
                    if key.starts_with(keys::SHELF) {
                        self.labels.insert(key.clone(), Label::of_text(&text));
                    }
                    self.stored.put(key, text);
                }
                Write::Remove(key) => self.stored.remove(&key),
                Write::Expect(..) => {}
            }
        }
        let Some(snapshot) = snapshot else { return };
        self.stored = snapshot;
        let no_room = matches!(left.first(), Some(Write::Put(..)));
        let was_a_save = left.iter().any(|write| matches!(write, Write::Put(key, _) if key == GAME));
        if !was_a_save {
            for write in left.into_iter().filter(|write| !is_copy(write)) {
                if let Write::Put(key, text) = write {
                    self.refused.put(key, text);
                }
            }
        }
        self.read_labels();
        if was_a_save {
            self.compare_with_stored(no_room);
        }
    }

    /// The storage has been read anew, at the start or because another tab may have written.
    pub fn hear_snapshot(&mut self, snapshot: Snapshot) {
        self.stored = snapshot;
        self.read_labels();
        // There may be room now. The games are one list, as each failure brings a copy of the whole storage.
        self.write_logbook_again();
        let games: Vec<_> =
            self.refused.under(keys::SHELF).map(|(key, text)| Write::Put(key.into(), text.into())).collect();
        if !games.is_empty() {
            self.requests.push(games);
        }
        self.compare_with_stored(false);
    }

    /// Whether closing the page now would lose a game, steps of one, or part of the logbook.
    pub fn has_unsaved(&self) -> bool {
        self.unsaved() == Some(Unsaved::Refused)
            || self.refused.under(keys::SHELF).next().is_some()
            || self.is_logbook_unsaved()
    }

    /// Whether the storage is known to have this key.
    pub fn is_stored(&self, key: &str) -> bool {
        self.stored.get(key).is_some()
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.refused.get(key).or_else(|| self.stored.get(key))
    }

    fn put(&mut self, key: &str, text: String) {
        self.requests.push(vec![Write::Put(key.into(), text)]);
    }
}

fn is_copy(write: &Write) -> bool {
    matches!(write, Write::Put(key, _) if key.starts_with(COPY))
}
