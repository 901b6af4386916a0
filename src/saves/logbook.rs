//! The logbook's text, and the first tries that are to go into it.

use super::Saves;
use crate::logbook::FirstTry;

const LOGBOOK: &str = "jamaica.logbook";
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
        self.first_try.seed == seed && self.name == name
    }
}

impl Saves {
    pub fn logbook(&self) -> Option<&str> {
        self.get(LOGBOOK)
    }

    /// It is what [`Self::logbook`] has from now on, whatever becomes of the write.
    pub fn keep_logbook(&mut self, text: String) {
        self.refused.put(LOGBOOK.into(), text.clone());
        self.put(LOGBOOK, text);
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
        let lines: Vec<_> =
            own.chain(text.lines().take(TRIES_KEPT).filter(is_new)).take(TRIES_KEPT).collect();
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
