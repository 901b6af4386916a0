//! What a backup brings, and what the page says of that.

use serde_json::{Value, json};

use super::saving::{packed_shelf, shelved};
use super::*;
use crate::record::Fault;
use crate::rules::tests::random_game;
use crate::saves::{Language, Preference, Speed, Store};

const THREE_GAMES: &str = include_str!("../../../tests/faults/backup-three-games.json");

impl Tab {
    pub(super) fn restore(&mut self, backup: &str) -> BackupReport {
        self.send(Message::File(Some(backup.into())));
        self.report()
    }

    pub(super) fn report(&self) -> BackupReport {
        let Some(Panel::Logbook(page)) = self.panel() else { panic!("{:?}", self.panel()) };
        page.restored.clone().unwrap()
    }

    fn saved_backup(&mut self) -> String {
        match self.tap(Intent::SaveBackup).effects.iter().rfind(|it| matches!(it, Effect::SaveFile { .. })) {
            Some(Effect::SaveFile { text, .. }) => text.clone(),
            _ => panic!("no file"),
        }
    }

    fn dates(&self) -> Vec<u64> {
        self.app.cx.saves.shelf().into_iter().filter_map(|game| game.time).collect()
    }
}

#[test]
fn only_the_games_that_the_storage_has_taken_are_said_to_be_added() {
    let mut counts = std::collections::BTreeSet::new();
    for room in (0..4_000).step_by(200) {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, 0);
        tab.storage.room = Some(room);
        let report = tab.restore(THREE_GAMES);
        tab.storage.flush();
        let kept = shelved(&Tab::open(&disk, 1)).len();
        assert_eq!(
            (report.stored.games, report.unsaved.games, report.is_all_stored()),
            (kept, 3 - kept, kept == 3)
        );
        counts.insert(kept);
    }
    assert_eq!(counts.len(), 4);
}

#[test]
fn races_and_settings_that_the_storage_refuses_are_not_said_to_be_added() {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.storage.room = Some(0);
    let report = tab.restore(include_str!("../../../tests/fixtures/backup-1.json"));
    assert_eq!((report.stored, report.unsaved), (Amount::default(), Amount { races: 1, games: 1 }));
    assert!(report.are_settings_unsaved);
    tab.storage.room = None;
    tab.sync();
    assert_eq!(tab.report().stored, Amount { races: 1, games: 1 });
}

#[test]
fn a_game_that_cannot_be_read_is_named_and_not_counted() {
    let mut backup: Value = serde_json::from_str(THREE_GAMES).unwrap();
    backup["games"][0]["text"] = json!(backup["games"][0]["text"].as_str().unwrap()[..900]);
    let report = Tab::open(&Disk::default(), 0).restore(&backup.to_string());
    let [UnreadableGame { time, game: Some(game), problem }] = &report.unreadable[..] else {
        panic!("{report:?}")
    };
    assert_eq!((report.stored.games, *time), (2, 1_798_714_000_000));
    assert_eq!(game.crew.name(seat(0)).to_string(), "Ada");
    assert!(matches!(problem, Problem::Fault(Fault::NotJson { .. }, _)));
}

#[test]
fn the_settings_that_are_not_taken_are_named() {
    let mut old = Tab::open(&Disk::default(), 0);
    old.tap(Intent::Set(Setting::Speed(Speed::Fast))).tap(Intent::Set(Setting::Language(Language::French)));
    let backup = old.tap(SetupChange::Add).tap(Intent::StartGame).saved_backup();
    assert_eq!(Tab::open(&Disk::default(), 1).restore(&backup).not_taken, []);

    let mut other = Tab::open(&Disk::default(), 2);
    other
        .tap(Intent::Set(Setting::Speed(Speed::Slow)))
        .tap(Intent::Set(Setting::Muted(true)))
        .tap(Intent::StartGame);
    assert_eq!(other.restore(&backup).not_taken, [Preference::Speed, Preference::Sound, Preference::Players]);
    assert_eq!(other.scene().settings.language, Some(Language::French));
}

#[test]
fn every_game_keeps_its_date_in_a_backup() {
    let mut old = Tab::open(&Disk::default(), 0);
    let began = old.now;
    old.tap(Intent::StartGame).now += 1_000;
    old.tap(Intent::StartGame).tap(Intent::Show(Page::Home)).now += 1_000_000;
    let mut new = Tab::open_then(&Disk::default(), 1, browser::ADDRESS, old.now + 5_000_000);
    new.restore(&old.saved_backup());
    assert_eq!(new.dates(), [began + 1_000, began]);
}

#[test]
fn the_backup_of_a_full_storage_opens() {
    let mut old = Tab::open(&packed_shelf((0..2_100).map(|_| random_game(0).branch(15))), 0);
    // No text grows more in JSON than this one.
    old.storage.set("jamaica.shelf.0", &"\0".repeat(4_000_000));
    old.sync();
    let report = Tab::open(&Disk::default(), 1).restore(&old.saved_backup());
    assert_eq!((report.stored.games, report.unreadable_count), (2_100, 1));
}

#[test]
fn the_backup_of_version_2_opens() {
    let mut tab = Tab::open(&Disk::default(), 0);
    let report = tab.restore(include_str!("../../../tests/fixtures/backup-2.json"));
    assert_eq!((report.stored, tab.scene().settings.speed), (Amount { races: 1, games: 2 }, Speed::Fast));
    let games: Vec<_> = shelved(&tab).into_iter().map(|game| game.game().race().is_over()).collect();
    assert_eq!((games, tab.dates()), (vec![false, true], vec![1_799_000_060_000, 1_799_000_000_000]));
}
