//! Running the table: a tap goes in, the game is saved, and only then is the outcome shown.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use jamaica::bots;
use jamaica::errand::{Errand, Reply};
use jamaica::locker::{Locker, Unsaved};
use jamaica::record::Level;
use jamaica::rules::{Race, View};
use jamaica::table::{Stage, Table, Tap};
use leptos::prelude::*;
use rand::Rng;

use super::{APP, LOCKER, Panel, Scene, Screen, advice, pace, sounds};
use crate::browser::{Timer, entropy, page, wake, worker};

/// For so many milliseconds after the question changes, or after the last tap in that time, the dock
/// takes no choice. So a double tap never acts twice, and a tap meant to skip confirms nothing.
const GUARD: u32 = 400;

thread_local! {
    static TABLE: RefCell<Option<Table>> = const { RefCell::new(None) };
    /// The question on screen: its stage, and the steps before it. `None` while nobody is asked.
    static QUESTION: Cell<Option<(Stage, usize)>> = const { Cell::new(None) };
    /// The view that a bot is thinking about.
    static ASKED: Cell<Option<View>> = const { Cell::new(None) };
    /// The last frame that made its sound.
    static HEARD: Cell<usize> = const { Cell::new(0) };
    /// The position that the review is at.
    static STILL: Cell<Option<Race>> = const { Cell::new(None) };
    static PACE: Timer = Timer::default();
    static ARMING: Timer = Timer::default();
    static FOCUS: Timer = Timer::default();
}

pub fn with_table<T>(read: impl FnOnce(&Table) -> T) -> Option<T> {
    TABLE.with_borrow(|table| table.as_ref().map(read))
}

/// The record of the game at the table, unless a panic struck while that was being changed.
pub fn game_in_hand() -> Option<String> {
    TABLE.with(|table| {
        Some(table.try_borrow().ok()?.as_ref().filter(|table| !table.is_lesson())?.record().to_json())
    })
}

/// Sits down to `table`, and saves it.
pub fn sit_down(mut table: Table) {
    table.asks_split = APP.settings.get_untracked().ask_split;
    table.tap(Tap::Next, &mut entropy());
    worker::try_again();
    APP.unsaved.set(None);
    APP.bots_simple.set(false);
    let screen = if table.stage() == Stage::Over { Screen::Results } else { Screen::Table };
    save(&table);
    TABLE.set(Some(table));
    ask(None);
    super::show(screen);
}

/// Drops what was under way for the screen that is being left.
pub fn leave_screen() {
    worker::cancel();
    ASKED.set(None);
    STILL.set(None);
}

/// Shows an earlier position of the finished game in place of the last.
pub fn show_still(race: &Race) {
    STILL.set(Some(*race));
    publish();
}

pub fn tap(tap: Tap) {
    act(&|table| table.tap(tap, &mut entropy()));
}

fn act(change: &dyn Fn(&mut Table)) {
    let progress = |table: &Table| (table.record().steps.len(), table.record().looks.len());
    let ended = TABLE.with_borrow_mut(|table| {
        let table = table.as_mut().filter(|_| APP.unsaved.get_untracked() != Some(Unsaved::Overtaken))?;
        let (before, stage) = (progress(table), table.stage());
        table.asks_split = APP.settings.get_untracked().ask_split;
        change(table);
        if progress(table) != before {
            save(table);
        }
        Some(stage != Stage::Over && table.stage() == Stage::Over)
    });
    match ended {
        _ if APP.unsaved.get_untracked() == Some(Unsaved::Overtaken) => stop_for_other_tab(),
        Some(true) => super::show(Screen::Results),
        _ => publish(),
    }
}

fn save(table: &Table) {
    let unsaved = LOCKER.with_borrow_mut(|locker| {
        if !table.is_lesson() {
            return locker.save(table.record()).err();
        }
        locker.keep_voyage(if table.is_decided() { 0 } else { table.record().steps.len() });
        None
    });
    if unsaved != APP.unsaved.get_untracked() {
        APP.unsaved.set(unsaved);
    }
}

/// Shows the table as it is now, and sets in motion whatever comes next.
pub fn publish() {
    PACE.with(Timer::stop);
    let screen = APP.screen.get_untracked();
    let stopped = APP.unsaved.get_untracked() == Some(Unsaved::Overtaken);
    let scene = with_table(|table| Scene::of(table, untrack(super::t)))
        .filter(|_| screen != Screen::Title && !stopped);
    wake::keep_awake(
        screen == Screen::Table && scene.as_ref().is_some_and(|scene| scene.stage != Stage::Over),
    );
    let Some(mut scene) = scene else { return APP.scene.set(None) };
    scene.race = STILL.get().unwrap_or(scene.race);

    let question = with_table(|table| (scene.stage, table.record().steps.len())).filter(|_| !scene.is_busy());
    if question != QUESTION.get() {
        ask(question);
    }
    if screen == Screen::Table && APP.panel.with_untracked(Option::is_none) {
        if let Some(event) = scene.event().filter(|_| HEARD.replace(scene.frame_key()) != scene.frame_key()) {
            sounds::play(event);
        }
        if let Some((view, level)) = with_table(Table::bots_turn).flatten() {
            ask_bot(view, level);
        } else if scene.stage == Stage::Showing {
            let lingers = with_table(Table::is_last_chance_to_undo) == Some(true);
            PACE.with(|timer| timer.start(pace::time_on_show(scene.event(), lingers), || tap(Tap::Next)));
        }
    }
    APP.scene.set(Some(Arc::new(scene)));
}

fn ask(question: Option<(Stage, usize)>) {
    QUESTION.set(question);
    APP.question.update(|count| *count += 1);
    APP.armed.set(false);
    hold_fire();
    advice::follow_question();
}

/// Keeps the dock dead a little longer, if it is dead now.
pub fn hold_fire() {
    let arm = || {
        APP.armed.set(true);
        FOCUS.with(|timer| timer.start(0, focus_next_choice));
    };
    if !APP.armed.get_untracked() {
        ARMING.with(|timer| timer.start(GUARD, arm));
    }
}

fn focus_next_choice() {
    if APP.panel.with_untracked(Option::is_none) {
        page::focus(&[
            ".dock .confirm:enabled",
            ".dock .options button:enabled",
            ".dock .pair button:enabled",
        ]);
    }
}

fn ask_bot(view: View, level: Level) {
    if ASKED.replace(Some(view)) == Some(view) {
        return;
    }
    let seed = entropy().next_u64();
    let answer = move |reply| {
        if ASKED.get() != Some(view) {
            return;
        }
        ASKED.set(None);
        let thought =
            if let Reply::Step(step) = reply { view.choices().contains(&step).then_some(step) } else { None };
        if APP.bots_simple.get_untracked() != (thought.is_none() && level != Level::Deckhand) {
            APP.bots_simple.set(thought.is_none() && level != Level::Deckhand);
        }
        if let Some(step) = thought.or_else(|| bots::deckhand(&view, seed)) {
            act(&|table| table.answer(&view, step, &mut entropy()));
        }
    };
    worker::ask(&Errand::Choose { view, level, seed }, Rc::new(answer));
}

/// Another tab has written to the storage.
pub fn mind_other_tabs() {
    let playing = with_table(|table| !table.is_lesson() && !table.is_decided()) == Some(true);
    if playing && APP.screen.get_untracked() == Screen::Table && LOCKER.with_borrow(Locker::is_overtaken) {
        stop_for_other_tab();
    }
}

fn stop_for_other_tab() {
    APP.unsaved.set(Some(Unsaved::Overtaken));
    super::open(Panel::Overtaken);
}
