//! What comes into the logbook and how often, and the backup.

use std::sync::Arc;

use super::*;
use crate::record::{Fault, link};
use crate::rules::tests::random_game;
use crate::saves::{FINISHED_KEPT, Speed, Store};

impl Tab {
    fn races(&self) -> Vec<(String, usize)> {
        self.app.cx.keeper.table.iter().map(|sailor| (sailor.name.clone(), sailor.races)).collect()
    }

    fn races_of_the_first(&self) -> usize {
        self.races().into_iter().find(|(name, _)| name == "Pirate 1").map_or(0, |(_, races)| races)
    }

    fn page(&self) -> Arc<LogbookPage> {
        let Some(Panel::Logbook(page)) = self.panel() else { panic!("{:?}", self.panel()) };
        page
    }

    fn backup(&mut self) -> String {
        self.tap(LogbookIntent::Open(None)).tap(LogbookIntent::SaveBackup);
        let file = |effect: &Effect| {
            if let Effect::SaveFile { text, .. } = effect { Some(text.clone()) } else { None }
        };
        self.effects.iter().rev().find_map(file).unwrap()
    }
}

fn shelf_of(games: impl IntoIterator<Item = Record>) -> Disk {
    Disk::holding(
        games.into_iter().zip(1..).map(|(game, time)| (format!("jamaica.shelf.{time}"), game.to_json())),
    )
}

#[test]
fn a_game_counts_once_however_often_it_is_opened_imported_or_tried_again() {
    for id in [None, Some("abc".to_owned())] {
        let mut record = random_game(0);
        record.id = id;
        let mut tab = Tab::open(&Disk::default(), 0);
        tab.send(Message::File(Some(record.to_json())));
        let logged = tab.app.cx.keeper.logbook.clone();
        assert_eq!(tab.races_of_the_first(), 1);
        tab.send(Message::File(Some(link::fragment(&record))));
        tab.tap(Intent::Show(Page::Review)).tap(ReviewIntent::Retry);
        assert_eq!(tab.record().game().race().round, 0);
        assert!(tab.play_out().app.cx.keeper.logbook.table() == logged.table());
        assert_eq!(tab.tap(Intent::Rematch).play_out().races_of_the_first(), 2);
    }
}

#[test]
fn the_games_that_a_device_has_are_counted_in_and_graded_and_outlive_the_shelf() {
    let count = FINISHED_KEPT + 3;
    let disk =
        shelf_of((0..count as u64).map(|seed| random_game(5 * seed)).chain([random_game(1).branch(50)]));
    let mut tab = Tab::open(&disk, 0);
    assert_eq!(tab.home().family[0].races, count);
    tab.let_worker_answer();
    tab.tap(Intent::StartGame).sync();
    let mut later = Tab::open(&disk, 1);
    assert_eq!((later.app.cx.saves.shelf().len(), later.races_of_the_first()), (FINISHED_KEPT + 1, count));
    assert_eq!(later.tap(LogbookIntent::Open(None)).page().career.as_ref().unwrap().accuracies.len(), count);
    assert!(later.worker.is_empty());
}

#[test]
fn a_race_that_another_tab_has_overwritten_is_counted_in_again() {
    let disk = Disk::default();
    let mut tabs = [0, 1].map(|seed| Tab::open(&disk, seed));
    tabs.iter_mut()
        .zip([0, 5])
        .for_each(|(tab, seed)| tab.send(Message::File(Some(random_game(seed).to_json()))));
    tabs.iter_mut().for_each(Tab::sync);
    assert_eq!(Tab::open(&disk, 2).tap(LogbookIntent::Open(None)).races_of_the_first(), 2);
}

#[test]
fn a_name_is_merged_or_removed_only_when_that_is_confirmed_and_stays_so() {
    let disk = shelf_of([random_game(1)]);
    let mut tab = Tab::open(&disk, 0);
    tab.tap(LogbookIntent::Open(Some("Pirate 2".into()))).tap(LogbookIntent::Confirm);
    tab.tap(LogbookIntent::Ask(Some(Rename::MergeInto("Pirate 1".into()))));
    assert_eq!(tab.races().len(), 3);
    assert_eq!(tab.tap(LogbookIntent::Confirm).page().career.as_ref().unwrap().sailor.name, "Pirate 1");
    tab.tap(LogbookIntent::Ask(Some(Rename::Remove)))
        .tap(LogbookIntent::Confirm)
        .tap(LogbookIntent::Confirm)
        .sync();
    assert_eq!(Tab::open(&disk, 1).tap(LogbookIntent::Open(None)).races(), [("Pirate 3".to_owned(), 1)]);
}

#[test]
fn a_backup_restores_a_cleared_device_and_merges_into_another_once() {
    let mut old = Tab::open(&shelf_of([random_game(0), random_game(5), random_game(1).branch(50)]), 0);
    old.storage.set("jamaica.shelf.9", "{damaged");
    old.tap(Intent::Set(Setting::Speed(Speed::Fast))).tap(Intent::Set(Setting::Muted(true))).sync();
    old.let_worker_answer();
    let backup = old.tap(SetupChange::Rename(0, "Zoë".into())).tap(Intent::StartGame).backup();

    let mut cleared = Tab::open(&Disk::default(), 1);
    cleared.send(Message::File(Some(backup.clone())));
    assert_eq!(
        (cleared.page().restored, &cleared.app.cx.keeper.logbook),
        (Some([2, 5]), &old.app.cx.keeper.logbook)
    );
    assert_eq!(
        (cleared.scene().settings, &cleared.home().setup.players[0].1.name[..]),
        (old.scene().settings, "Zoë")
    );
    assert!(cleared.app.cx.saves.shelf().iter().any(|game| game.text == "{damaged"));

    let mut other = Tab::open(&shelf_of([random_game(5), random_game(10), random_game(1).branch(80)]), 2);
    other.tap(Intent::Set(Setting::Speed(Speed::Slow))).send(Message::File(Some(backup.clone())));
    assert_eq!((other.page().restored, other.races_of_the_first()), (Some([1, 3]), 3));
    assert_eq!((other.scene().settings.speed, other.scene().settings.muted), (Speed::Slow, true));
    other.send(Message::File(Some(format!("\u{feff}{backup}\r\n"))));
    assert_eq!(other.page().restored, Some([0, 0]));
}

#[test]
fn the_backup_of_version_1_opens() {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.send(Message::File(Some(include_str!("../../../tests/fixtures/backup-1.json").into())));
    let career = tab.page().career.clone().unwrap();
    assert_eq!((tab.page().restored, tab.scene().settings.speed), (Some([1, 1]), Speed::Fast));
    assert!(
        career.sailor.name == "Pirate 1" && career.sailor.rating.is_some() && career.accuracies.len() == 1
    );
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let backup = Tab::open(&shelf_of([random_game(0)]), 0).backup();
    let many = format!(r#""games":[{}"#, r#"{"time":1,"text":""},"#.repeat(2_000));
    for (text, fault) in [
        (backup[..200].to_owned(), Fault::NotJson { line: 1, column: 200 }),
        (backup.replacen(r#""version":1"#, r#""version":2"#, 1), Fault::NewerVersion(2)),
        (backup.replacen(r#""time""#, r#""when""#, 1), Fault::BadField("games")),
        (backup.replacen(r#""games":["#, &many, 1), Fault::LargeBackup),
        (backup.clone() + &" ".repeat(10_000_000), Fault::LargeBackup),
    ] {
        let mut tab = Tab::open(&Disk::default(), 0);
        tab.send(Message::File(Some(text)));
        assert_eq!(
            (tab.panel(), tab.storage.keys()),
            (Some(Panel::Refused(Problem::Fault(fault, None))), Vec::new())
        );
    }
}

#[test]
fn a_logbook_that_the_storage_refuses_says_so_and_is_in_the_backup() {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.storage.room = Some(0);
    tab.send(Message::File(Some(random_game(0).to_json())));
    assert!(tab.backup().contains("Pirate 1") && tab.page().is_unsaved);
}

#[test]
fn the_shelf_has_the_scores_of_a_finished_game() {
    let mut tab = Tab::open(&shelf_of([random_game(1)]), 0);
    let Some(Panel::Shelf(shelf)) = tab.tap(Intent::OpenShelf).panel() else { panic!("no shelf") };
    assert_eq!(
        shelf.rows[0].game.as_ref().unwrap().standings,
        random_game(1).game().outcome().unwrap().standings
    );
}

#[test]
fn what_the_storage_has_refused_is_written_once_there_is_room() {
    let backup = Tab::open(&shelf_of([0, 5, 10].map(random_game)), 0).backup();
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 0);
    tab.storage.room = Some(0);
    tab.send(Message::File(Some(backup)));
    assert!(tab.app.cx.saves.has_unsaved() && tab.app.cx.saves.shelf().len() == 3);
    tab.storage.room = None;
    tab.sync();
    tab.sync();
    assert!(!tab.app.cx.saves.has_unsaved() && tab.storage.get("jamaica.logbook").is_some());
    assert_eq!(Tab::open(&disk, 1).app.cx.saves.shelf().len(), 3);
}

#[test]
fn a_new_try_at_a_game_that_was_not_logged_is_not_rated() {
    let mut tab = sit_down(&random_game(0).against_bots(seat(5)));
    tab.tap(Intent::Show(Page::Review))
        .tap(ReviewIntent::Retry)
        .tap(Intent::OpenGame(Slot::Panel))
        .play_out();
    assert_eq!((tab.app.cx.keeper.table[0].races, tab.app.cx.keeper.table[0].rating), (1, None));
}
