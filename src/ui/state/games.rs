//! Starting, resuming, opening and exporting games.

use std::sync::Arc;

use jamaica::locker::Locker;
use jamaica::record::{Record, link};
use jamaica::table::Table;
use leptos::prelude::*;

use super::{APP, LOCKER, Panel, Saved, Screen, play};
use crate::browser::{files, history};

/// Makes `record` the game in progress. The one before it goes on the shelf.
pub fn begin(record: Record) {
    LOCKER.with_borrow_mut(Locker::let_go);
    play::sit_down(Table::new(record));
}

pub fn resume() {
    match saved_game() {
        Some(record) => play::sit_down(Table::new(record)),
        None => super::show(Screen::Title),
    }
}

pub fn look_for_saved_game() {
    let Some(race) = saved_game().map(|record| *record.game().race()) else { return };
    APP.saved.set(Saved::Game { round: race.round.max(1), over: race.is_over() });
}

fn saved_game() -> Option<Record> {
    match LOCKER.with_borrow_mut(Locker::resume) {
        Some(Ok(record)) => return Some(record),
        Some(Err(damaged)) => APP.saved.set(Saved::Damaged(Arc::new(damaged))),
        None => APP.saved.set(Saved::Nothing),
    }
    None
}

/// Takes a game off the shelf, once it is safely the one in progress.
pub fn unshelve(id: u64, record: Record) {
    begin(record);
    if APP.unsaved.get_untracked().is_none() {
        LOCKER.with_borrow_mut(|locker| locker.discard(id));
    }
}

pub fn first_voyage() {
    if let Some(table) = Table::first_voyage(LOCKER.with_borrow(Locker::voyage)) {
        play::sit_down(table);
    }
}

/// Opens a record or a link. `None` is a file that could not be read.
pub fn import(text: Option<String>) {
    match text.map(|text| link::open(&text)) {
        Some(Ok(record)) => begin(record),
        failed => super::open(Panel::Refused(failed.and_then(Result::err))),
    }
}

/// Opens the game in the page's own address, if there is one.
pub fn open_link() {
    let fragment = history::fragment();
    if link::is_link(&fragment) {
        history::forget_fragment();
        import(Some(fragment));
    }
}

/// Opens the panel that exports the game at the table.
pub fn share() {
    if let Some(record) = play::with_table(|table| table.record().clone()) {
        super::open(Panel::Share(Arc::new(record)));
    }
}

pub fn download(text: &str) {
    files::download("jamaica-game.json", text);
}
