//! The logbook's text, and the first tries that are to go into it.

use super::Saves;
use crate::logbook::FirstTry;

const LOGBOOK: &str = "jamaica.logbook";
/// A line for each: `ID KIND SEED`.
const TRIES: &str = "jamaica.tries";
/// A try that is finished is in the logbook, which forgets none.
const TRIES_KEPT: usize = 60;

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

    /// Each with the id of its game, the latest first.
    pub fn first_tries(&self) -> impl Iterator<Item = (&str, FirstTry)> {
        self.get(TRIES).unwrap_or_default().lines().filter_map(|line| {
            let mut words = line.split(' ');
            let (id, kind, seed) = (words.next()?, words.next()?, words.next()?);
            Some((id, FirstTry { seed: seed.into(), is_daily: kind == "daily" }))
        })
    }

    pub fn keep_first_try(&mut self, id: &str, FirstTry { seed, is_daily }: &FirstTry) {
        let line = format!("{id} {} {seed}", if *is_daily { "daily" } else { "challenge" });
        let earlier = self.get(TRIES).unwrap_or_default().lines().take(TRIES_KEPT - 1);
        self.put(TRIES, earlier.fold(line, |text, line| text + "\n" + line));
    }
}
