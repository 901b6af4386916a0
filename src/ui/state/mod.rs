//! The page's state. It lasts as long as the page, so a late timer or reply never meets a disposed signal.

pub mod advice;
pub mod games;
mod pace;
pub mod play;
mod scene;
mod sounds;

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use jamaica::locker::{Damaged, Locker, Settings, Unsaved};
use jamaica::record::{Named, Record, Refusal};
use jamaica::rules::{Hold, Seat, Space};
use jamaica::text::Language;
use leptos::prelude::*;
pub use pace::{sailing_time, tempo};
pub use play::game_in_hand;
pub use scene::Scene;

use super::panels::Topic;
use crate::browser::storage::LocalStorage;
use crate::browser::{self, Timer, history, page, shell, sound, wake};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Title,
    Table,
    Results,
    Review,
}

/// What the dialog shows.
#[derive(Clone)]
pub enum Panel {
    Menu,
    Options,
    Log,
    Rules(Topic),
    Account,
    Space(Space),
    Ship(Seat, Option<Hold>),
    WhoLooks,
    Shelf,
    Share(Arc<Record>),
    /// A file or link cannot be opened; with no refusal, it could not even be read.
    Refused(Option<Refusal>),
    Install,
    Overtaken,
}

/// What the saved game was found to be, on the way to the first screen.
#[derive(Clone, Default)]
pub enum Saved {
    #[default]
    Nothing,
    Game {
        round: u16,
        over: bool,
    },
    Damaged(Arc<Damaged>),
}

#[derive(Default)]
pub struct App {
    pub settings: ArcRwSignal<Settings>,
    language: ArcRwSignal<Language>,
    pub screen: ArcRwSignal<Screen>,
    pub panel: ArcRwSignal<Option<Panel>>,
    pub saved: ArcRwSignal<Saved>,
    pub scene: ArcRwSignal<Option<Arc<Scene>>>,
    /// Counts the questions asked at the table.
    pub question: ArcRwSignal<usize>,
    /// The dock takes choices. It does not just after the question has changed.
    pub armed: ArcRwSignal<bool>,
    pub advice: ArcRwSignal<Option<advice::Advice>>,
    pub unsaved: ArcRwSignal<Option<Unsaved>>,
    /// A bot had to choose without the worker.
    pub bots_simple: ArcRwSignal<bool>,
    pub shell: ArcRwSignal<shell::Status>,
}

pub static APP: LazyLock<App> = LazyLock::new(App::default);

thread_local! {
    pub static LOCKER: RefCell<Locker<LocalStorage>> = RefCell::new(Locker::new(LocalStorage));
    static FOCUS: Timer = Timer::default();
}

/// The message catalogue, in the player's language.
pub fn t() -> Language {
    APP.language.get()
}

/// Reads what was stored, and starts listening to the browser.
pub fn wake_up() {
    apply_settings(LOCKER.with_borrow(Locker::settings));
    games::look_for_saved_game();
    let hear_shell = || APP.shell.set(shell::status());
    hear_shell();
    let on = |name, action: fn()| browser::listen(name, Box::new(move |_| action()));
    on("jamaica:shell", hear_shell);
    on("popstate", go_back);
    on("hashchange", games::open_link);
    on("resize", || APP.scene.notify());
    on("storage", play::mind_other_tabs);
    on("visibilitychange", wake::renew);
    on("pointerdown", play::hold_fire);
    browser::listen("pointerdown", Box::new(|event| page::press(&event)));
    on("pointerup", page::release);
    on("pointercancel", page::release);
    on("click", || {
        if !APP.settings.get_untracked().muted {
            sound::wake();
        }
    });
    browser::listen(
        "keydown",
        Box::new(|event| {
            // A key that is held down must not answer one question after another.
            if page::is_held_enter(&event) {
                event.prevent_default();
            }
        }),
    );
}

pub fn change_settings(change: &dyn Fn(&mut Settings)) {
    let mut settings = APP.settings.get_untracked();
    change(&mut settings);
    LOCKER.with_borrow_mut(|locker| locker.keep_settings(settings));
    apply_settings(settings);
}

fn apply_settings(settings: Settings) {
    let language = settings.language.unwrap_or_else(|| Language::preferred(page::languages()));
    page::set_language(language.name());
    APP.settings.set(settings);
    APP.language.set(language);
    play::publish();
}

pub fn show(screen: Screen) {
    APP.panel.set(None);
    play::leave_screen();
    if screen == Screen::Title {
        games::look_for_saved_game();
    } else {
        history::catch_back();
    }
    APP.screen.set(screen);
    play::publish();
    FOCUS.with(|timer| {
        timer.start(0, || page::focus(&["main [data-testid=rematch]", "main input[type=range]", "main"]))
    });
}

/// The game waits while a panel is open.
pub fn open(panel: Panel) {
    history::catch_back();
    APP.panel.set(Some(panel));
    play::publish();
}

pub fn close_panel() {
    if APP.panel.with_untracked(Option::is_none) {
        return;
    }
    APP.panel.set(None);
    // A tab that has been overtaken has nothing left to show at the table.
    if APP.screen.get_untracked() == Screen::Table && APP.unsaved.get_untracked() == Some(Unsaved::Overtaken)
    {
        return show(Screen::Title);
    }
    play::publish();
}

fn go_back() {
    match APP.screen.get_untracked() {
        _ if jamaica::record::link::is_link(&history::fragment()) => return,
        _ if APP.panel.with_untracked(Option::is_some) => close_panel(),
        Screen::Review => show(Screen::Results),
        Screen::Title => {}
        Screen::Table | Screen::Results => show(Screen::Title),
    }
    if APP.screen.get_untracked() != Screen::Title {
        history::catch_back();
    }
}
