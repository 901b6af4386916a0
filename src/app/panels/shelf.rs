//! The panel that lists the saved games.

use super::Dialog;
use crate::app::context::Context;
use crate::app::{Effect, Focus, GameSummary, Problem, Slot};
use crate::record::{Record, Refusal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The game in progress first.
    pub rows: Vec<ShelfRow>,
    /// The game whose deletion is being asked about.
    pub doomed: Option<Slot>,
    /// Why the last link or file did not open.
    pub problem: Option<Problem>,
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
        let row = |slot, time, game: Result<&Record, &Refusal>| ShelfRow {
            slot,
            time,
            game: game.map(|record| GameSummary::of(record, cx)).map_err(Problem::of),
        };
        let mut rows = Vec::new();
        if let Some(game) = cx.saves.in_progress() {
            rows.push(row(Slot::InProgress, None, game.as_ref().map_err(|damaged| &damaged.refusal)));
        }
        for game in cx.saves.shelf() {
            rows.push(row(Slot::Shelf(game.key), game.time, game.record.as_ref()));
        }
        // The question was about the game that was there.
        self.doomed.take_if(|slot| {
            let [was, is] = [&self.rows, &rows].map(|rows| rows.iter().find(|row| row.slot == *slot));
            was != is
        });
        self.rows = rows;
    }
}

/// Asks whether to delete this game, or stops asking.
pub(in crate::app) fn ask_to_delete(slot: Slot, dialog: &mut Dialog, cx: &mut Context) {
    if let Some(shelf) = dialog.shelf() {
        shelf.doomed = if shelf.doomed.as_ref() == Some(&slot) { None } else { Some(slot) };
        cx.effects.push(Effect::Focus(Focus::Question));
    }
}

/// Deletes the game that was asked about, and returns where it was.
pub(in crate::app) fn delete(dialog: &mut Dialog, cx: &mut Context) -> Option<Slot> {
    let slot = dialog.shelf()?.doomed.take()?;
    match &slot {
        Slot::Shelf(key) => cx.saves.delete(key),
        Slot::InProgress => cx.saves.delete_in_progress(),
        Slot::Table | Slot::Panel => return None,
    }
    Some(slot)
}
