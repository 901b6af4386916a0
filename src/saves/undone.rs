//! The steps that were undone on this device. A copy from before an undo has more steps than we have, and
//! would otherwise pass for a later state.

use serde::{Deserialize, Serialize};

use super::Saves;
use crate::logbook::key_of;
use crate::record::{self, Record, step_to_json};

const UNDONE: &str = "jamaica.undone";
const STEPS_KEPT: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Undone {
    /// The key that the logbook knows it by.
    game: u64,
    /// How many steps came before it.
    after: usize,
    step: String,
}

/// The steps of `game` from this index on.
fn steps_from(first: usize, game: &Record) -> impl Iterator<Item = Undone> {
    let (key, steps) = (key_of(game), game.steps.iter().enumerate().skip(first));
    steps.map(move |(after, &step)| Undone { game: key, after, step: step_to_json(step) })
}

impl Saves {
    /// How many steps of `game` in a row, from this index on, were undone here.
    pub(super) fn steps_undone(&self, game: &Record, first: usize) -> usize {
        let undone = self.undone();
        steps_from(first, game).take_while(|step| undone.contains(step)).count()
    }

    /// A game has gone from `before` to `now`. A step that is taken again is no longer undone.
    pub(super) fn note_undone(&mut self, before: &Record, now: &Record) {
        let (known, shared) = (self.undone(), before.steps_shared_with(now));
        let taken: Vec<_> = steps_from(shared, now).collect();
        let still_undone = known.iter().filter(|step| !taken.contains(step)).cloned();
        let undone: Vec<_> = steps_from(shared, before).chain(still_undone).take(STEPS_KEPT).collect();
        if undone != known {
            self.put(UNDONE, record::to_json(&undone));
        }
    }

    /// The latest first.
    fn undone(&self) -> Vec<Undone> {
        self.get(UNDONE).and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }
}
