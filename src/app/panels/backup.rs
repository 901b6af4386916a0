//! What has come of opening a backup. It counts as added only what the storage has taken.

use crate::app::context::Context;
use crate::app::{GameSummary, Problem};
use crate::saves::{Preference, Restoring};

/// The shelf lists the others.
const MOST_NAMED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct BackupReport {
    pub stored: Amount,
    /// What the storage has not taken.
    pub unsaved: Amount,
    pub are_settings_unsaved: bool,
    pub not_taken: Vec<Preference>,
    /// The first few.
    pub unreadable: Vec<UnreadableGame>,
    pub unreadable_count: usize,
    /// The keys of the unsaved games.
    awaited: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    pub races: usize,
    pub games: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnreadableGame {
    /// When it was last played.
    pub time: u64,
    /// As far as it is sound.
    pub game: Option<GameSummary>,
    pub problem: Problem,
}

impl BackupReport {
    pub(super) fn new(races: usize, restoring: Restoring, cx: &Context) -> Self {
        let unreadable = restoring.unreadable.iter().take(MOST_NAMED).map(|(time, refusal)| UnreadableGame {
            time: *time,
            game: refusal.sound_part.as_ref().map(|part| GameSummary::of(part, cx)),
            problem: Problem::of(refusal),
        });
        Self {
            stored: Amount::default(),
            unsaved: Amount { races, games: restoring.games.len() },
            are_settings_unsaved: false,
            not_taken: restoring.not_taken,
            unreadable: unreadable.collect(),
            unreadable_count: restoring.unreadable.len(),
            awaited: restoring.games,
        }
    }

    pub fn is_all_stored(&self) -> bool {
        self.unsaved == Amount::default() && !self.are_settings_unsaved
    }

    pub(super) fn follow_saves(&mut self, cx: &Context) {
        self.awaited.retain(|key| !cx.saves.is_stored(key));
        self.stored.games += self.unsaved.games - self.awaited.len();
        self.unsaved.games = self.awaited.len();
        if !cx.saves.is_writing() && !cx.saves.is_logbook_unsaved() {
            self.stored.races += std::mem::take(&mut self.unsaved.races);
        }
        self.are_settings_unsaved = cx.saves.are_settings_unsaved();
    }
}
