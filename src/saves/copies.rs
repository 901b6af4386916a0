//! The one rule for a second copy of a game, whether it comes from a file, a link, a backup, the shelf or
//! another tab:
//!
//! - A later state takes the place of ours.
//! - An earlier or diverged state does not, unless a person says so.
//! - Whichever goes on has the history of both.

use super::keys::GAME;
use super::packing::Label;
use super::shelf::Listed;
use super::{Saves, Write};
use crate::record::{self, Record};

/// What a copy of a game is to the one that we have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It has all our steps, and more.
    Later,
    /// We have all its steps, or have undone those that we lack.
    Earlier,
    Diverged,
}

impl Relation {
    pub fn replaces_ours(self) -> bool {
        matches!(self, Self::Same | Self::Later)
    }

    pub fn has_new_steps(self) -> bool {
        matches!(self, Self::Later | Self::Diverged)
    }
}

/// A game that this device has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub(super) key: String,
    pub record: Record,
}

impl Held {
    /// `None` for the game in progress.
    pub fn shelf_key(&self) -> Option<&str> {
        (self.key != GAME).then_some(&self.key)
    }
}

impl Saves {
    /// What `theirs` is to `ours`, a copy of the same game.
    pub fn relation(&self, ours: &Record, theirs: &Record) -> Relation {
        if ours.contains(theirs) {
            return if theirs.contains(ours) { Relation::Same } else { Relation::Earlier };
        }
        let shared = ours.steps_shared_with(theirs);
        let undone = self.steps_undone(theirs, shared);
        if undone == 0 && theirs.contains(ours) {
            Relation::Later
        } else if undone > 0 && shared + undone == theirs.steps.len() {
            Relation::Earlier
        } else {
            Relation::Diverged
        }
    }

    /// Tells `game` the history that our copies of it know. Returns the copy that it may not replace
    /// unasked, if there is one.
    pub fn meet(&self, game: &mut Record) -> Option<Held> {
        let copies = self.copies(game);
        for own in &copies {
            game.learn_from(&own.record);
        }
        let (continued, others): (Vec<_>, Vec<_>) =
            copies.into_iter().partition(|own| self.relation(&own.record, game).replaces_ours());
        // A game that was tried again has several lines. Going on with one is no threat to those on the shelf.
        others.into_iter().find(|own| own.key == GAME || continued.is_empty())
    }

    /// The games that the logbook would know by this key, the one in progress first.
    pub fn games_known_as(&self, key: u64) -> Vec<Held> {
        self.all_listed()
            .iter()
            .filter(|game| game.label.game == key)
            .filter_map(|it| self.held(it))
            .collect()
    }

    /// Our copies of `game`, the one in progress first.
    pub(super) fn copies(&self, game: &Record) -> Vec<Held> {
        self.copies_among(&self.all_listed(), game)
    }

    pub(super) fn copies_among(&self, listed: &[Listed], game: &Record) -> Vec<Held> {
        let label = Label::of(game);
        let likely = listed.iter().filter(|other| other.key == GAME || other.label.may_match(label));
        likely.filter_map(|it| self.held(it)).filter(|own| own.record.is_same_game(game)).collect()
    }

    /// The keys on the shelf that have no step which `game` lacks.
    pub(super) fn shelved_within(&self, game: &Record) -> Vec<String> {
        let copies = self.copies_among(&self.on_the_shelf(), game);
        copies.into_iter().filter(|own| game.contains(&own.record)).map(|own| own.key).collect()
    }

    /// The write that takes a game off the shelf. One that the storage has refused is gone at once.
    pub(super) fn unshelving(&mut self, key: String) -> Write {
        self.refused.remove(&key);
        Write::Remove(key)
    }

    fn held(&self, game: &Listed) -> Option<Held> {
        Some(Held { key: game.key.clone(), record: record::read(&self.text_of(&game.key)?).ok()? })
    }
}
