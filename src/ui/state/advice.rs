//! Asking the admiral for a hint.

use std::cell::Cell;
use std::rc::Rc;

use jamaica::bots::Rated;
use jamaica::errand::{Errand, Reply};
use jamaica::rules::View;
use jamaica::table::{Purpose, Stage, Table, Tap};
use leptos::prelude::*;

use super::{APP, play};
use crate::browser::worker;

#[derive(Clone)]
pub enum Advice {
    Awaited,
    Given(Box<View>, Vec<Rated>),
    Unavailable,
}

thread_local! {
    /// A hint was asked for in front of everybody, and waits for the hand-over.
    static WISHED: Cell<bool> = const { Cell::new(false) };
}

/// Asks for a hint, or puts away the one on show.
pub fn toggle() {
    if APP.advice.with_untracked(Option::is_some) {
        return APP.advice.set(None);
    }
    match play::with_table(|table| (table.hint_view(), table.stage())) {
        Some((Some(view), _)) => fetch(view),
        Some((None, Stage::Public(seat))) => {
            WISHED.set(true);
            play::tap(Tap::Look(seat));
        }
        _ => {}
    }
}

/// A hint leaves the page with the question that it was for.
pub(super) fn follow_question() {
    APP.advice.set(None);
    let handing_over = matches!(play::with_table(Table::stage), Some(Stage::Handover(_, Purpose::Look)));
    if !handing_over
        && WISHED.take()
        && let Some(view) = play::with_table(Table::hint_view).flatten()
    {
        fetch(view);
    }
}

fn fetch(view: View) {
    APP.advice.set(Some(Advice::Awaited));
    let answer = move |reply| {
        if play::with_table(Table::hint_view) == Some(Some(view))
            && APP.advice.with_untracked(Option::is_some)
        {
            APP.advice.set(Some(if let Reply::Hint(options) = reply {
                Advice::Given(Box::new(view), options)
            } else {
                Advice::Unavailable
            }));
        }
    };
    worker::try_again();
    worker::ask(&Errand::Hint { view }, Rc::new(answer));
}
