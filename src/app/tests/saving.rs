//! No game is lost: to another tab, a link, an update, a full storage or a wrong clock.

use super::*;
use crate::record::link;
use crate::rules::tests::random_game;
use crate::saves::tests::{UNPACKED, packed, whole_shelf};
use crate::saves::{Clash, Language, Speed, Store};

pub const RESUME: Intent = Intent::OpenGame(Slot::InProgress);

fn begun(seed: u64) -> Record {
    random_game(seed).branch(60)
}

fn shelf(tab: &mut Tab) -> Vec<ShelfRow> {
    let Some(Panel::Shelf(shelf)) = tab.tap(Intent::OpenShelf).panel() else { panic!("no shelf") };
    shelf.rows.clone()
}

pub fn shelved(tab: &Tab) -> Vec<Record> {
    whole_shelf(&tab.app.cx.saves).into_iter().map(Result::unwrap).collect()
}

fn two_tabs(disk: &Disk) -> [Tab; 2] {
    [1, 2].map(|seed| Tab::open(disk, seed))
}

/// A tab's writes can reach the disk at any time before or after the other's, and neither hears of the
/// other's until all are made.
#[test]
fn no_order_of_writes_from_two_tabs_loses_a_step() {
    for order in 0..1u32 << 10 {
        let disk =
            Disk::holding([("jamaica.game", begun(1).to_json()), ("jamaica.shelf.5", begun(2).to_json())]);
        let mut tabs = two_tabs(&disk);
        tabs[0].tap(RESUME).play_steps(2);
        tabs[1].tap(Intent::OpenGame(Slot::Shelf("jamaica.shelf.5".into())));
        (0..10).for_each(|write| tabs[(order >> write & 1) as usize].storage.flush_one());
        [order % 2, 1 - order % 2].into_iter().for_each(|tab| tabs[tab as usize].storage.flush());

        let later = Tab::open(&disk, 3);
        let kept: Vec<_> = shelved(&later).into_iter().chain(later.saved()).collect();
        assert!(tabs.iter().all(|tab| kept.contains(tab.record())), "order {order:b}");
    }
}

#[test]
fn the_tab_that_is_behind_stops_and_can_catch_up() {
    let [mut behind, mut ahead] = two_tabs(&disk_with(&begun(1)));
    behind.tap(RESUME).until_asked().sync();
    ahead.sync();
    ahead.tap(RESUME).play_steps(5).sync();
    behind.sync();
    assert!(behind.panel() == Some(Panel::Overtaken(Clash::MovedOn)) && behind.scene().board().is_none());
    behind.wait(60_000);
    assert_eq!((behind.saved(), shelved(&behind)), (ahead.saved(), Vec::new()));
    assert!(behind.tap(RESUME).record().contains(ahead.record()));
}

#[test]
fn a_step_taken_in_ignorance_of_another_tab_is_kept_beside_that_tabs() {
    let [mut behind, mut ahead] = two_tabs(&disk_with(&fault("hint-dice-swap")));
    ahead.tap(RESUME).tap(Tap::Take).tap(card("forward/forward")).tap(Tap::Confirm).sync();
    behind.tap(RESUME).tap(Tap::Take).tap(Amend::SwapDice).select("").storage.refresh();
    behind.tap(Tap::Confirm);
    assert_eq!(behind.panel(), Some(Panel::Overtaken(Clash::Diverged)));
    assert_eq!((behind.saved(), shelved(&behind)), (ahead.saved(), vec![behind.record().clone()]));
}

#[test]
fn a_tab_whose_game_was_replaced_says_so_and_offers_its_own() {
    let [mut first, mut second] = two_tabs(&disk_with(&begun(1)));
    first.tap(RESUME).until_asked().sync();
    second.sync();
    second.tap(Intent::StartGame).sync();
    first.sync();
    assert_eq!(first.panel(), Some(Panel::Overtaken(Clash::Replaced)));
    let own = first.record().clone();
    first.tap(Intent::OpenGame(Slot::Table));
    assert_eq!((first.saved(), shelved(&first)), (Some(own), vec![second.record().clone()]));
}

#[test]
fn settings_changed_in_two_tabs_both_last() {
    let disk = Disk::default();
    let [mut one, mut other] = two_tabs(&disk);
    one.tap(Intent::Set(Setting::Language(Language::French))).sync();
    other.storage.refresh();
    other.tap(Panel::Menu).tap(Intent::Set(Setting::Speed(Speed::Fast))).sync();
    let scene = Tab::open(&disk, 3).scene();
    assert_eq!((scene.text.language(), scene.settings.speed), (Language::French, Speed::Fast));
}

#[test]
fn an_update_waits_while_anything_is_unsaved() {
    let mut tab = sit_down(&begun(1));
    tab.storage.room = Some(0);
    tab.play_steps(3).tap(Intent::Update);
    assert!(tab.panel() == Some(Panel::UnsavedUpdate) && !tab.effects.contains(&Effect::TakeUpdate));
    tab.storage.room = None;
    tab.play_steps(3).tap(Intent::Update);
    assert!(tab.effects.contains(&Effect::TakeUpdate) && tab.saved().as_ref() == Some(tab.record()));
}

#[test]
fn a_full_storage_loses_neither_the_old_game_nor_the_new() {
    let mut tab = Tab::open(&disk_with(&begun(1)), 0);
    tab.storage.room = Some(begun(1).to_json().len() + 20);
    let new = tab.tap(Intent::StartGame).until_asked().record().clone();
    assert!(tab.scene().notices.not_saved && tab.saved() == Some(begun(1)));
    assert_eq!(*tab.tap(Intent::Show(Page::Home)).tap(RESUME).record(), new);
    tab.tap(Intent::Show(Page::Home)).tap(Intent::StartGame);
    assert_eq!((shelf(&mut tab)[1].time, shelved(&tab)), (None, vec![new.clone()]));

    tab.storage.room = None;
    tab.sync();
    assert!(
        [new, begun(1)].iter().all(|game| shelved(&tab).contains(game)) && !tab.app.cx.saves.has_unsaved()
    );
}

#[test]
fn an_old_link_asks_and_says_which_is_further_on() {
    let (game, address) =
        (random_game(1), |game: &Record| browser::ADDRESS.to_owned() + &link::fragment(game));
    let own = sit_down(&game.branch(200)).saved().unwrap();
    let opened = |linked: &Record| Tab::open_at(&disk_with(&own), 0, &address(linked));

    let mut tab = opened(&game.branch(60));
    let Some(Panel::OtherCopy(copies)) = tab.panel() else { panic!("not asked") };
    let TwoCopies { other_is: link_is, own: mine, other: linked, slot } = *copies;
    assert!(link_is.is_lt() && linked.progress.round < mine.progress.round && slot == Slot::InProgress);
    assert_eq!(tab.saved().as_ref(), Some(&own));
    tab.tap(Intent::OpenGame(Slot::Panel));
    assert!(tab.record().steps.len() < 100 && shelved(&tab) == [own.clone()]);

    let further = sit_down(&own).play_steps(30).record().clone();
    let tab = opened(&further);
    assert!(tab.panel().is_none() && tab.record().contains(&further) && shelved(&tab).is_empty());
    assert!(tab.effects.contains(&Effect::ReplaceAddress(browser::ADDRESS.into())));
}

#[test]
fn a_refused_link_is_explained_on_the_shelf_and_an_empty_field_plainly() {
    let mut tab = Tab::open(&disk_with(&begun(1)), 0);
    tab.tap(Intent::OpenShelf);
    for (typed, problem) in
        [(" ", Problem::NothingTyped), ("#game=AAAA", Problem::Fault(record::Fault::BrokenLink, None))]
    {
        let panel = tab.tap(Intent::Type(typed.into())).tap(Intent::OpenTypedLink).panel();
        assert!(
            matches!(panel, Some(Panel::Shelf(shelf)) if shelf.problem == Some(problem) && shelf.rows.len() == 1)
        );
    }
}

fn thirty_finished_and(in_progress: &Record) -> Disk {
    let finished =
        (0..30).map(|index| (format!("jamaica.shelf.{}", 100 + index), random_game(index as u64).to_json()));
    Disk::holding(finished.chain([
        ("jamaica.shelf.1".into(), begun(1).to_json()),
        ("jamaica.game".into(), in_progress.to_json()),
    ]))
}

#[test]
fn looking_at_a_finished_game_changes_neither_its_date_nor_the_shelf() {
    let mut tab = Tab::open(&thirty_finished_and(&random_game(40)), 0);
    let before = shelf(&mut tab);
    tab.tap(Intent::OpenGame(before[9].slot.clone()));
    assert_eq!(tab.page_on_show(), Some(Page::Results));
    assert_eq!(shelf(&mut tab), before);
    assert_eq!(shelved(tab.tap(Intent::OpenGame(Slot::Shelf("jamaica.shelf.1".into())))).len(), 31);
}

#[test]
fn no_finished_game_makes_way_for_a_new_one() {
    let mut tab = Tab::open(&thirty_finished_and(&random_game(40)), 0);
    let expected: Vec<_> = [random_game(40)].into_iter().chain(shelved(&tab)).collect();
    assert_eq!(shelved(tab.tap(Intent::StartGame)), expected);
}

/// The games get their numbers as ids, and the first is the oldest.
pub fn packed_shelf(games: impl Iterator<Item = Record>) -> Disk {
    Disk::holding(games.zip(1..).map(|(mut game, number)| {
        game.id = Some(format!("{number:016x}"));
        let time: u64 = 1_799_000_000_000 + number;
        (format!("jamaica.shelf.{time}.{time}.4000000000"), packed(&game))
    }))
}

fn recorded_games() -> impl Iterator<Item = Record> {
    let cases = include_str!("../../../tests/games/legal.jsonl").lines();
    let records =
        cases.map(|case| serde_json::from_str::<serde_json::Value>(case).unwrap()["record"].to_string());
    let games = records.map(|text| record::read(&text).unwrap());
    games.filter(|game| game.game().race().is_over()).collect::<Vec<_>>().into_iter().cycle()
}

fn shelf_panel(tab: &Tab) -> Shelf {
    let Some(Panel::Shelf(shelf)) = tab.panel() else { panic!("no shelf") };
    Shelf::clone(&shelf)
}

#[test]
fn a_thousand_games_fit_beside_ten_thousand_races_and_are_read_only_when_shown() {
    let disk = packed_shelf(recorded_games().take(1_000));
    let mut first_visit = Tab::open(&disk, 0);
    first_visit.tap(Intent::OpenDaily).tap(Intent::SailAs("Zoë".into())).tap(Intent::StartDaily).sync();
    let size = |key: &str| key.len() + first_visit.storage.get(key).unwrap().len();
    let all: usize = first_visit.storage.keys().iter().map(|key| size(key)).sum();
    assert!(all + 9 * size("jamaica.logbook") < 5 << 20, "{all} bytes");

    UNPACKED.set(0);
    let mut tab = Tab::open(&disk, 1);
    tab.tap(Intent::StartGame).play_steps(20).tap(Intent::Show(Page::Home));
    assert!(UNPACKED.replace(0) <= 1);
    tab.tap(Intent::OpenDaily).tap(Intent::SailAs("Zoë".into()));
    assert!(matches!(tab.panel(), Some(Panel::Invitation(it)) if matches!(it.first_try, Attempt::Begun(_))));
    assert!(UNPACKED.replace(0) <= 4);
    tab.tap(LogbookIntent::Open(None));
    assert!(UNPACKED.replace(0) <= 20);
    let first_page = shelf_panel(tab.tap(Intent::OpenShelf));
    assert_eq!((first_page.rows.len(), first_page.more, UNPACKED.replace(0)), (21, 981, 20));
    let more = shelf_panel(tab.tap(ShelfIntent::ShowMore));
    assert!(more.rows.starts_with(&first_page.rows) && (more.rows.len(), UNPACKED.get()) == (41, 20));
}

#[test]
fn when_room_runs_short_the_oldest_finished_games_go_only_at_a_persons_wish() {
    let disk = packed_shelf([begun(1)].into_iter().chain(recorded_games().take(60)));
    let mut tab = Tab::open(&disk, 0);
    let before = shelved(&tab);
    assert_eq!(shelf_panel(tab.tap(Intent::OpenShelf)).shortage, None);
    tab.storage.room = Some(tab.storage.keys().iter().map(|key| tab.storage.get(key).unwrap().len()).sum());
    tab.tap(Intent::StartGame).until_asked().tap(Intent::OpenShelf).tap(ShelfIntent::Clear);
    assert!(tab.scene().notices.not_saved && shelved(&tab) == before);

    tab.tap(ShelfIntent::AskToClear).tap(ShelfIntent::Clear);
    assert_eq!(shelved(&tab), [&before[..10], &before[60..]].concat());
    assert!(shelf_panel(&tab).shortage.is_none() && tab.saved().as_ref() == Some(tab.record()));
}

#[test]
fn a_game_is_dated_when_it_was_last_played_whatever_the_clock_said_before() {
    let mut tab = Tab::open(&Disk::default(), 0);
    let today = tab.now;
    for time in [today + 99_000_000_000, 5_000, today, today + 7_000] {
        tab.now = time;
        tab.tap(Intent::Show(Page::Home)).tap(Intent::StartGame);
    }
    let times: Vec<_> = shelf(&mut tab).iter().filter_map(|row| row.time).collect();
    assert_eq!(times, [today, 5_000, today + 99_000_000_000]);
}

#[test]
fn the_game_in_progress_can_be_deleted_after_a_question() {
    let mut tab = sit_down(&begun(1));
    tab.play_steps(3).tap(Intent::OpenShelf).tap(Intent::Delete).tap(Intent::AskToDelete(Slot::InProgress));
    assert!(tab.saved().is_some());
    tab.tap(Intent::Delete);
    assert_eq!((tab.home().in_progress, tab.storage.keys()), (None, vec!["jamaica.lessons".to_owned()]));
}

#[test]
fn leaving_a_game_and_going_on_with_it_leaves_one_copy_and_an_empty_shelf() {
    let mut tab = sit_down(&begun(1));
    for _ in 0..3 {
        tab.play_steps(4).tap(Intent::Show(Page::Home)).tap(RESUME);
    }
    let games = tab.storage.keys().into_iter().filter(|key| key != "jamaica.lessons");
    assert_eq!((games.count(), shelved(&tab)), (2, Vec::new()));
}

#[test]
fn a_damaged_save_is_offered_as_far_as_it_is_sound_and_kept_untouched() {
    let text = begun(1).to_json();
    for (damaged, sound) in [
        (text[..text.len() - 8].to_owned(), 59),
        (text[..text.len() - 2].to_owned() + r#",{"captain":0}]}"#, 60),
    ] {
        let mut tab = Tab::open(&Disk::holding([("jamaica.game", damaged.clone())]), 0);
        assert!(matches!(tab.home().in_progress, Some(Err(Problem::Fault(_, Some(_))))));
        tab.storage.room = Some(damaged.len() + 20);
        assert!(tab.tap(RESUME).record().contains(&begun(1).branch(sound)));
        assert_eq!(tab.storage.get("jamaica.game").as_ref(), Some(&damaged));
        tab.storage.room = None;
        assert_eq!(whole_shelf(&tab.play_steps(2).app.cx.saves).remove(0).unwrap_err().text, damaged);
    }
}

#[test]
fn a_file_is_named_after_its_game() {
    let mut record = fault("lane-undo");
    record.id = Some("../3fa9c1".into());
    let mut tab = sit_down(&record);
    let Some(Effect::SaveFile { name, text }) = tab
        .tap(Intent::SaveFile(Slot::Table))
        .effects
        .iter()
        .rfind(|it| matches!(it, Effect::SaveFile { .. }))
    else {
        panic!("no file")
    };
    let round = record.game().race().round;
    assert_eq!(
        (name, record::read(text)),
        (&format!("jamaica-Anne-Mary-John-round-{round}-3fa9.json"), Ok(record))
    );
}
