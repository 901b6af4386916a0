//! The logbook's text, and the first tries that are to go into it.
//!
//! Two tabs can overwrite the logbook's one key. So each write also puts the lines that changed last under a
//! new key, which is removed only by a tab that has read it.

use super::keys::Stamp;
use super::{Saves, Write};
use crate::logbook::{FirstTry, is_same_person};

const LOGBOOK: &str = "jamaica.logbook";
/// The start of the key of the lines that changed last.
const CHANGES: &str = "jamaica.lines.";
/// A line for each: `ID KIND SEED NAME`.
pub(super) const TRIES: &str = "jamaica.tries";
/// A try that is finished is in the logbook, which forgets none.
const TRIES_KEPT: usize = 60;
/// In bytes. It leaves room for any name that a record can have.
const LONGEST_TRY: usize = 1_000;

/// A first try that somebody has begun.
pub struct Begun<'a> {
    /// Its game's.
    pub id: &'a str,
    pub name: &'a str,
    pub first_try: FirstTry,
}

impl Begun<'_> {
    pub fn is_of(&self, seed: &str, name: &str) -> bool {
        self.first_try.seed == seed && is_same_person(self.name, name)
    }
}

impl Saves {
    pub fn logbook(&self) -> Option<&str> {
        self.get(LOGBOOK)
    }

    /// What the storage has, which is another tab's or an earlier one if it has refused this tab's.
    pub fn stored_logbook(&self) -> &str {
        self.stored.get(LOGBOOK).unwrap_or_default()
    }

    /// The lines that changed last. After a clash there is a text from each tab.
    pub fn logbook_changes(&self) -> impl Iterator<Item = &str> {
        self.stored.under(CHANGES).map(|(_, lines)| lines)
    }

    /// `text` is what [`Self::logbook`] has from now on, whatever becomes of the write. `changes` take the
    /// place of all [`Self::logbook_changes`].
    pub fn keep_logbook(&mut self, text: String, changes: String) {
        self.refused.put(LOGBOOK.into(), text.clone());
        let time = self.time();
        let key = self.keys.fresh(CHANGES, Stamp { order: time, time });
        let mut writes = vec![Write::Put(LOGBOOK.into(), text), Write::Put(key, changes)];
        writes.extend(self.stored.under(CHANGES).map(|(key, _)| Write::Remove(key.into())));
        self.requests.push(writes);
    }

    pub fn is_logbook_unsaved(&self) -> bool {
        self.refused.get(LOGBOOK).is_some()
    }

    /// If the storage has refused it, or the first tries.
    pub(super) fn write_logbook_again(&mut self) {
        for key in [LOGBOOK, TRIES] {
            if let Some(text) = self.refused.get(key) {
                self.put(key, text.to_owned());
            }
        }
    }

    /// The latest first.
    pub fn first_tries(&self) -> impl Iterator<Item = Begun<'_>> {
        self.get(TRIES).unwrap_or_default().lines().filter_map(read_try)
    }

    pub fn keep_first_try(&mut self, Begun { id, name, first_try: FirstTry { seed, is_daily } }: &Begun) {
        // A file can have any id or seed, and spaces part the words of a line.
        if [*id, seed.as_str()].iter().any(|word| word.contains(char::is_whitespace)) {
            return;
        }
        let line = format!("{id} {} {seed} {name}", if *is_daily { "daily" } else { "challenge" });
        let earlier = self.get(TRIES).unwrap_or_default().lines().take(TRIES_KEPT - 1);
        let lines: Vec<_> = std::iter::once(line.as_str()).chain(earlier).collect();
        self.put(TRIES, lines.join("\n"));
    }

    /// Takes in another device's first tries that this one does not know of.
    pub(super) fn merge_tries(&mut self, text: &str) {
        let is_new = |line: &&str| {
            read_try(line)
                .is_some_and(|it| !self.first_tries().any(|own| own.is_of(&it.first_try.seed, it.name)))
        };
        let own = self.get(TRIES).unwrap_or_default().lines();
        let lines: Vec<_> = own.chain(text.lines().take(TRIES_KEPT).filter(is_new)).collect();
        if !lines.is_empty() {
            self.put(TRIES, lines.join("\n"));
        }
    }
}

fn read_try(line: &str) -> Option<Begun<'_>> {
    if line.len() > LONGEST_TRY {
        return None;
    }
    let mut words = line.splitn(4, ' ');
    let id = words.next()?;
    let kind = words.next()?;
    let seed = words.next()?;
    let name = words.next()?;
    Some(Begun { id, name, first_try: FirstTry { seed: seed.into(), is_daily: kind == "daily" } })
}
