//! The panel that lists the saved games, a page at a time, and helps to make room.

use super::Dialog;
use crate::app::context::Context;
use crate::app::{Effect, Focus, GameSummary, Problem, Slot};
use crate::record::Record;
use crate::saves::{Damaged, Listed};

const PAGE: usize = 20;
/// So many finished games make room for several in progress, which are not compressed.
const CLEARED_AT_ONCE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShelfIntent {
    ShowMore,
    /// Asks whether to delete the oldest finished games, or stops asking.
    AskToClear,
    Clear,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The game in progress first.
    pub rows: Vec<ShelfRow>,
    /// How many older games are not on show.
    pub more: usize,
    /// The game whose deletion is being asked about.
    pub doomed: Option<Slot>,
    /// Why the last link or file did not open.
    pub problem: Option<Problem>,
    pub shortage: Option<Shortage>,
    further_pages: usize,
}

/// The storage is full, or nearly so.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    /// The keys of the finished games that could make room.
    pub oldest: Vec<String>,
    /// Their deletion is being asked about.
    pub is_asked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShelfRow {
    pub slot: Slot,
    /// When it was last played, if it is stored on the shelf.
    pub time: Option<u64>,
    pub game: Result<GameSummary, Problem>,
}

impl Shelf {
    pub(super) fn follow_saves(&mut self, cx: &Context) {
        let (shelf, shown) = (cx.saves.shelf(), PAGE * (1 + self.further_pages));
        let in_progress = cx.saves.in_progress().map(|game| ShelfRow {
            slot: Slot::InProgress,
            time: None,
            game: summary(game, cx),
        });
        let shelved = shelf.iter().take(shown).filter_map(|game| self.row(game, cx));
        let rows: Vec<_> = in_progress.into_iter().chain(shelved).collect();
        // The question was about the game that was there.
        self.doomed.take_if(|slot| {
            let [was, is] = [&self.rows, &rows].map(|rows| rows.iter().find(|row| row.slot == *slot));
            was != is
        });
        self.rows = rows;
        self.more = shelf.len().saturating_sub(shown);
        self.shortage = cx.saves.is_short_of_room().then(|| self.shortage_on(&shelf));
    }

    /// A key's game never changes, so it is read once.
    fn row(&self, listed: &Listed, cx: &Context) -> Option<ShelfRow> {
        let slot = Slot::Shelf(listed.key.clone());
        let game = match self.rows.iter().find(|row| row.slot == slot) {
            Some(row) => row.game.clone(),
            None => summary(cx.saves.shelved(&listed.key)?, cx),
        };
        Some(ShelfRow { slot, time: listed.time, game })
    }

    fn shortage_on(&self, shelf: &[Listed]) -> Shortage {
        let finished = shelf.iter().rev().filter(|game| game.label.is_over && game.time.is_some());
        let oldest: Vec<_> = finished.take(CLEARED_AT_ONCE).map(|game| game.key.clone()).collect();
        let is_asked = self.shortage.as_ref().is_some_and(|was| was.is_asked && was.oldest == oldest);
        Shortage { oldest, is_asked }
    }
}

fn summary(game: Result<Record, Damaged>, cx: &Context) -> Result<GameSummary, Problem> {
    game.map(|record| GameSummary::of(&record, cx)).map_err(|damaged| Problem::of(&damaged.refusal))
}

pub(in crate::app) fn steer(intent: ShelfIntent, dialog: &mut Dialog, cx: &mut Context) {
    let Some(shelf) = dialog.shelf() else { return };
    match intent {
        ShelfIntent::ShowMore => {
            shelf.further_pages += 1;
            shelf.follow_saves(cx);
        }
        ShelfIntent::AskToClear => {
            let Some(shortage) = &mut shelf.shortage else { return };
            shortage.is_asked = !shortage.is_asked;
            shelf.doomed = None;
            cx.effects.push(Effect::Focus(Focus::Question));
        }
        ShelfIntent::Clear => {
            let Some(shortage) = shelf.shortage.take_if(|shortage| shortage.is_asked) else { return };
            delete_shelved(&shortage.oldest, cx);
        }
    }
}

/// Asks whether to delete this game, or stops asking.
pub(in crate::app) fn ask_to_delete(slot: Slot, dialog: &mut Dialog, cx: &mut Context) {
    if let Some(shelf) = dialog.shelf() {
        shelf.doomed = if shelf.doomed.as_ref() == Some(&slot) { None } else { Some(slot) };
        if let Some(shortage) = &mut shelf.shortage {
            shortage.is_asked = false;
        }
        cx.effects.push(Effect::Focus(Focus::Question));
    }
}

/// Deletes the game that was asked about, and returns where it was.
pub(in crate::app) fn delete(dialog: &mut Dialog, cx: &mut Context) -> Option<Slot> {
    let slot = dialog.shelf()?.doomed.take()?;
    match &slot {
        Slot::Shelf(key) => delete_shelved(std::slice::from_ref(key), cx),
        Slot::InProgress => cx.saves.delete_in_progress(),
        Slot::Table | Slot::Panel => return None,
    }
    Some(slot)
}

fn delete_shelved(keys: &[String], cx: &mut Context) {
    // A race outlives its game.
    cx.keeper.log_shelf(&mut cx.saves);
    for key in keys {
        cx.saves.delete(key);
    }
    // Whatever the storage has refused is then written again.
    cx.effects.push(Effect::ReadStorage);
}
