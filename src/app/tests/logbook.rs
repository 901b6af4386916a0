//! What comes into the logbook and how often, and the backup.

use std::sync::Arc;

use super::*;
use crate::record::{Fault, link};
use crate::rules::tests::random_game;
use crate::saves::tests::whole_shelf;
use crate::saves::{MOST_BACKUP_BYTES, MOST_BACKUP_GAMES, Speed, Store};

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
        self.tap(LogbookIntent::Open(None)).tap(Intent::SaveBackup);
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
fn the_games_that_a_device_has_are_counted_in_and_graded() {
    let count = 33;
    let disk =
        shelf_of((0..count as u64).map(|seed| random_game(5 * seed)).chain([random_game(1).branch(50)]));
    let mut tab = Tab::open(&disk, 0);
    assert_eq!(tab.app.cx.keeper.table[0].races, count);
    tab.let_worker_answer();
    tab.tap(Intent::StartGame).sync();
    let mut later = Tab::open(&disk, 1);
    assert_eq!((later.app.cx.saves.shelf().len(), later.races_of_the_first()), (count + 1, count));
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
        (cleared.report().stored, &cleared.app.cx.keeper.logbook),
        (Amount { races: 2, games: 4 }, &old.app.cx.keeper.logbook)
    );
    assert_eq!(
        (cleared.scene().settings, &cleared.home().setup.players[0].1.name[..]),
        (old.scene().settings, "Zoë")
    );
    assert!(
        whole_shelf(&cleared.app.cx.saves)
            .iter()
            .any(|game| matches!(game, Err(it) if it.text == "{damaged"))
    );

    let mut other = Tab::open(&shelf_of([random_game(5), random_game(10), random_game(1).branch(80)]), 2);
    other.tap(Intent::Set(Setting::Speed(Speed::Slow))).send(Message::File(Some(backup.clone())));
    assert_eq!((other.report().stored, other.races_of_the_first()), (Amount { races: 1, games: 2 }, 3));
    assert_eq!((other.scene().settings.speed, other.scene().settings.muted), (Speed::Slow, true));
    other.send(Message::File(Some(format!("\u{feff}{backup}\r\n"))));
    assert_eq!((other.report().stored, other.app.cx.saves.shelf().len()), (Amount::default(), 6));
}

#[test]
fn the_backup_of_version_1_opens() {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.send(Message::File(Some(include_str!("../../../tests/fixtures/backup-1.json").into())));
    let career = tab.page().career.clone().unwrap();
    assert_eq!(
        (tab.report().stored, tab.scene().settings.speed),
        (Amount { races: 1, games: 1 }, Speed::Fast)
    );
    assert!(
        career.sailor.name == "Pirate 1" && career.sailor.rating.is_some() && career.accuracies.len() == 1
    );
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let backup = Tab::open(&shelf_of([random_game(0)]), 0).backup();
    let many = format!(r#""games":[{}"#, r#"{"time":1,"text":""},"#.repeat(MOST_BACKUP_GAMES));
    for (text, fault) in [
        (backup[..200].to_owned(), Fault::NotJson { line: 1, column: 200 }),
        (backup.replacen(r#""version":2"#, r#""version":3"#, 1), Fault::NewerVersion(3)),
        (backup.replacen(r#""time""#, r#""when""#, 1), Fault::BadField("games")),
        (backup.replacen(r#""games":["#, &many, 1), Fault::LargeBackup),
        (backup.clone() + &" ".repeat(MOST_BACKUP_BYTES), Fault::LargeBackup),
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

/// A game that is over, between these people.
fn finished_by(names: [&str; 2], id: &str) -> Message {
    let players = names.map(|name| Player { name: name.into(), ..Player::default() });
    let mut record = Record::new(players.into(), Default::default()).unwrap();
    record.id = Some(id.into());
    crate::bots::arena::play(&mut record, &[crate::bots::Bot::Deckhand; 2], 0).unwrap();
    Message::File(Some(record.to_json()))
}

/// The logbook's rows on a new visit, by name. No saved game is left to count in again.
fn rows_on(disk: &Disk) -> Vec<(String, usize)> {
    let storage = crate::saves::tests::Storage::on(disk);
    let keys = storage
        .keys()
        .into_iter()
        .filter(|key| key == "jamaica.logbook" || key.starts_with("jamaica.lines."));
    let mut rows =
        Tab::open(&Disk::holding(keys.map(|key| (key.clone(), storage.get(&key).unwrap()))), 9).races();
    rows.sort();
    rows
}

fn rows<const N: usize>(rows: [(&str, usize); N]) -> [(String, usize); N] {
    rows.map(|(name, races)| (name.into(), races))
}

#[test]
fn two_tabs_lose_no_race_and_no_change_of_a_name_whichever_writes_last_and_whether_or_not_they_stay_open() {
    let changes = [(Rename::Remove, 1), (Rename::MergeInto("Cy".into()), 2)];
    for ((rename, races_of_cy), last, stay_open) in
        changes.iter().flat_map(|it| [(it, 0, false), (it, 1, false), (it, 0, true), (it, 1, true)])
    {
        let disk = Disk::default();
        let mut earlier = Tab::open(&disk, 2);
        earlier.send(finished_by(["Anne", "Bo"], "shared"));
        earlier.sync();
        let mut tabs = [0, 1].map(|seed| Tab::open(&disk, seed));
        tabs[0].send(finished_by(["Anne", "Cy"], "first"));
        tabs[0].tap(LogbookIntent::Open(Some("Bo".into())));
        tabs[0].tap(LogbookIntent::Ask(Some(rename.clone()))).tap(LogbookIntent::Confirm);
        tabs[1].send(finished_by(["Anne", "Di"], "second"));
        tabs[1 - last].storage.flush();
        tabs[last].storage.flush();
        if stay_open {
            for tab in [0, 1, 0, 1] {
                tabs[tab].sync();
            }
            assert_eq!(tabs[0].app.cx.keeper.logbook, tabs[1].app.cx.keeper.logbook);
        }
        assert_eq!(rows_on(&disk), rows([("Anne", 3), ("Cy", *races_of_cy), ("Di", 1)]));
    }
}

#[test]
fn a_logbook_that_found_no_room_does_not_later_overwrite_another_tabs_race() {
    let disk = Disk::default();
    let [mut full, mut other] = [0, 1].map(|seed| Tab::open(&disk, seed));
    full.storage.room = Some(0);
    full.send(finished_by(["Anne", "Bo"], "first"));
    other.send(finished_by(["Anne", "Cy"], "second"));
    other.sync();
    full.storage.room = None;
    full.sync();
    full.sync();
    assert_eq!(full.storage.get("jamaica.logbook").unwrap().lines().count(), 2);
    assert_eq!(rows_on(&disk), rows([("Anne", 2), ("Bo", 1), ("Cy", 1)]));
}

#[test]
fn a_name_that_is_removed_is_in_no_line_and_starts_afresh() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 0);
    tab.send(finished_by(["Anne", "Bo"], "first"));
    tab.tap(LogbookIntent::Open(Some("bo".into()))).tap(LogbookIntent::Ask(Some(Rename::Remove)));
    let saves = &tab.tap(LogbookIntent::Confirm).app.cx.saves;
    let texts: Vec<_> = saves.logbook_changes().chain(saves.logbook()).collect();
    assert!(texts.len() == 2 && !texts.concat().contains("Bo"));
    tab.send(finished_by(["Anne", "Bo"], "second"));
    tab.sync();
    assert_eq!(rows_on(&disk), rows([("Anne", 2), ("Bo", 1)]));
}

#[test]
fn the_logbook_of_storage_version_2_opens_whole_and_a_name_that_it_cut_short_keeps_its_row() {
    let disk = disk_of(include_str!("../../../tests/fixtures/logbook-2.json"));
    let mut tab = Tab::open(&disk, 0);
    let stored = tab.storage.get("jamaica.logbook").unwrap();
    assert_eq!(tab.races().iter().map(|&(_, races)| races).collect::<Vec<_>>(), [2, 1, 1]);
    let [bart, jose] = ["Bartholomew Roberts the Elder", "José María Rodríguez"];
    tab.send(finished_by([bart, jose], "new"));
    tab.sync();
    assert!(tab.storage.get("jamaica.logbook").unwrap().starts_with(&stored));
    assert_eq!(rows_on(&disk), rows([(bart, 2), (jose, 2), ("zoe\u{301}", 2)]));
}

#[test]
fn the_logbook_of_storage_version_3_opens_with_the_lines_that_another_tab_had_overwritten() {
    let tab = Tab::open(&disk_of(include_str!("../../../tests/fixtures/logbook-3.json")), 0);
    assert_eq!((tab.races(), tab.home().streak.unwrap().days), (rows([("Anne", 3)]).to_vec(), 2));
    assert_eq!(tab.storage.get("jamaica.logbook").unwrap().lines().count(), 3);
}

#[test]
fn a_stored_logbook_with_two_first_tries_of_one_person_rates_one() {
    let backup = include_str!("../../../tests/faults/merge-double-daily-backup.json");
    let fields: serde_json::Value = serde_json::from_str(backup).unwrap();
    let mut tab =
        Tab::open(&Disk::holding([("jamaica.logbook", fields["logbook"].as_str().unwrap().into())]), 0);
    assert_eq!(tab.app.cx.keeper.table[0].rating, Some(672));
    tab.send(Message::File(Some(backup.into())));
    assert_eq!(tab.app.cx.keeper.table[0].rating, Some(672));
}

#[test]
fn a_tutorial_that_was_tried_again_is_not_logged() {
    let mut tab = sit_down(&fault("voyage-retry-accuracy"));
    assert_eq!(tab.play_out().tap(LogbookIntent::Open(None)).races(), []);
}

#[test]
fn a_game_is_rated_unless_deckhands_stood_in_for_stronger_bots() {
    let is_rated = |level, worker_answers: bool| {
        let bot = Player { bot: Some(level), ..Player::default() };
        let mut tab = sit_down(&Record::new(vec![Player::default(), bot], Default::default()).unwrap());
        let mut rng = seeded(0);
        while tab.stage() != Stage::Over {
            if !worker_answers {
                tab.worker.clear();
            }
            tab.step_on(&mut rng);
        }
        // On another device too.
        let mut other = Tab::open(&Disk::default(), 2);
        other.send(Message::File(Some(tab.record().to_json())));
        [tab, other].map(|tab| tab.app.cx.keeper.table[0].rating.is_some())
    };
    assert_eq!(is_rated(Level::Admiral, false), [false; 2]);
    assert_eq!([is_rated(Level::Admiral, true), is_rated(Level::Deckhand, false)], [[true; 2]; 2]);
}
