//! What the app asks of the browser, and when.

use super::*;
use crate::rules::tests::random_game;
use crate::saves::{Language, Snapshot};

fn locks(tab: &Tab) -> Vec<bool> {
    let locks = tab
        .effects
        .iter()
        .filter_map(|effect| if let Effect::KeepAwake(on) = effect { Some(*on) } else { None });
    locks.collect()
}

#[test]
fn back_goes_up_one_level_at_a_time_and_pushes_nothing() {
    let mut tab = sit_down(&random_game(0));
    tab.tap(Intent::Show(Page::Review)).tap(Panel::Menu).effects.clear();
    for (depth, screen) in [(2, Page::Review), (1, Page::Results), (0, Page::Home)] {
        tab.go_back();
        assert_eq!((tab.depth, tab.page_on_show(), tab.panel()), (depth, Some(screen), None));
    }
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::PushHistory(_))));
}

#[test]
fn a_panel_closed_by_a_tap_costs_no_second_back() {
    let mut tab = sit_down(&new_game(2, 0));
    tab.tap(Panel::Menu).tap(Intent::ClosePanel).go_back();
    assert_eq!((tab.depth, tab.page_on_show()), (0, Some(Page::Home)));
}

#[test]
fn a_game_opened_without_a_tap_gets_its_entry_with_the_first() {
    let mut tab = Tab::open_at(&Disk::default(), 0, &record::link::fragment(&random_game(1).branch(40)));
    assert_eq!((tab.page_on_show(), tab.depth), (Some(Page::Play), 0));
    assert_eq!(tab.tap(Tap::Skip).depth, 1);
}

#[test]
fn a_refused_wake_lock_is_asked_for_again_and_an_idle_one_let_go() {
    let mut tab = sit_down(&new_game(2, 0));
    tab.send(Message::WakeLockLost);
    tab.wait(5_000);
    assert_eq!(locks(&tab), [true]);
    tab.tap(Tap::Take).wait(9 * 60_000);
    assert_eq!(locks(&tab), [true, true]);
    tab.wait(2 * 60_000);
    assert_eq!(locks(&tab), [true, true, false]);
    assert_eq!(locks(tab.tap(Tap::Hide)), [true, true, false, true]);
}

#[test]
fn while_a_person_is_asked_no_timer_runs_but_the_wake_locks_after_a_minute() {
    let mut tab = sit_down(&new_game(1, 2));
    tab.wait(60_000);
    assert_eq!(tab.timers.iter().map(|&(timer, _)| timer).collect::<Vec<_>>(), [Timer::Idle]);
}

#[test]
fn sound_starts_anew_once_after_the_page_was_hidden() {
    let mut tab = sit_down(&new_game(2, 0));
    tab.send(Message::Visible(false));
    tab.send(Message::Visible(true));
    tab.effects.clear();
    tab.tap(Intent::Miss)
        .tap(Intent::Miss)
        .effects
        .retain(|effect| matches!(effect, Effect::StartSound { .. }));
    assert_eq!(tab.effects, [true, false].map(|anew| Effect::StartSound { anew }));
}

#[test]
fn the_first_screen_is_in_the_first_of_the_browsers_languages_that_we_speak() {
    let (languages, entry) = (["nl", "DE-at", "en"].map(String::from).into(), HistoryEntry::default());
    let message = Message::Loaded { stored: Snapshot::default(), languages, entry, shell: Shell::default() };
    let mut app = App::default();
    app.handle(Input { message, time: 0, zone: 0, entropy: [1; 32], key_entropy: [0; 32] });
    assert!(app.scene().home().is_some());
    assert_eq!(app.scene().text.language(), Language::German);
}

#[test]
fn a_link_opens_the_game_that_is_shared() {
    let mut tab = sit_down(&new_game(2, 0));
    let Some(Panel::Share(share)) = tab.tap(Intent::Export(Slot::Table)).panel() else {
        panic!("not shared")
    };
    let other = Tab::open_at(&Disk::default(), 0, &share.link);
    assert_eq!(other.record(), tab.record());
}
