//! A second copy of a game meets one rule, whichever way it comes.

use serde_json::json;

use super::saving::{RESUME, shelved};
use super::*;
use crate::record::{Change, Named, link};
use crate::rules::tests::random_game;
use crate::saves::{Clash, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    File,
    Link,
    Backup,
}

const WAYS: [Way; 3] = [Way::File, Way::Link, Way::Backup];

impl Tab {
    fn receive(&mut self, game: &Record, way: Way) -> &mut Self {
        let games = [json!({"time": 5, "text": game.to_json()})];
        let backup = json!({"format": "jamaica-backup", "version": 1, "logbook": "", "games": games});
        match way {
            Way::File => self.send(Message::File(Some(game.to_json()))),
            Way::Link => self.follow(&(browser::ADDRESS.to_owned() + &link::fragment(game)), 0),
            Way::Backup => self.send(Message::File(Some(backup.to_string()))),
        }
        self
    }

    fn is_asked_which(&self) -> bool {
        matches!(self.panel(), Some(Panel::OtherCopy(_)))
    }

    fn games(&self) -> Vec<Record> {
        self.saved().into_iter().chain(shelved(self)).collect()
    }
}

/// Up to where a person is to pick a card, so that it does not move on by being opened.
fn played_on(mut record: Record, at_least: usize, rng: &mut Seeded) -> Record {
    let (mut game, goal) = (record.game(), record.steps.len() + at_least);
    while let Some(step) = game.random_step(rng) {
        if record.steps.len() >= goal && matches!(step, Step::Play(_)) {
            break;
        }
        game.apply(step).unwrap();
        record.steps.push(step);
    }
    record
}

/// Two states of a game, or two games. Either may have had a hint.
fn two_copies(rng: &mut Seeded) -> [Record; 2] {
    let mut root = new_game(3, 0);
    root.id = rng.random::<bool>().then(|| "one".into());
    let root = played_on(root, 20, rng);
    let mut copies = [(); 2].map(|()| played_on(root.clone(), 15 * rng.random_range(0..3), rng));
    if rng.random_ratio(1, 6) {
        copies[1] = played_on(new_game(3, 0), 20, rng);
    }
    for copy in &mut copies {
        copy.hinted = rng.random_ratio(1, 3);
    }
    copies
}

#[test]
fn a_copy_from_a_file_a_link_or_a_backup_meets_the_same_rule() {
    let (mut rng, mut seen) = (seeded(19), std::collections::BTreeSet::new());
    for case in 0..300 {
        let [ours, theirs] = two_copies(&mut rng);
        let (way, key) = (WAYS[case % 3], ["jamaica.game", "jamaica.shelf.1"][case / 3 % 2]);
        let mut tab = Tab::open(&Disk::holding([(key, ours.to_json())]), 0);
        tab.receive(&theirs, way);

        let (is_same, is_later) = (ours.is_same_game(&theirs), theirs.contains(&ours));
        let is_earlier = !is_later && ours.contains(&theirs);
        seen.insert((case % 6, is_same, is_later, is_earlier));
        assert_eq!(tab.is_asked_which(), is_same && !is_later && way != Way::Backup, "case {case}");
        if tab.is_asked_which() {
            assert_eq!(tab.games(), std::slice::from_ref(&ours), "case {case}");
            tab.tap(Intent::OpenGame(Slot::Panel));
        }
        // A backup asks nothing, so it only adds steps, and opens no game.
        let (mut expected, in_progress) = match way {
            Way::Backup if is_earlier => (vec![&ours], &ours),
            _ if is_later => (vec![&theirs], &theirs),
            Way::Backup => (vec![&ours, &theirs], &ours),
            Way::File | Way::Link => (vec![&ours, &theirs], &theirs),
        };
        let mut games = tab.games();
        expected.sort_by_key(|game| format!("{:?}", game.steps));
        games.sort_by_key(|game| format!("{:?}", game.steps));
        assert!(
            games.iter().map(|game| &game.steps).eq(expected.iter().map(|game| &game.steps)),
            "case {case}"
        );
        let has_game = way != Way::Backup || key == "jamaica.game";
        assert_eq!(
            tab.saved().map(|game| game.steps),
            has_game.then(|| in_progress.steps.clone()),
            "case {case}"
        );

        let newest = games.iter().find(|game| game.steps == theirs.steps).unwrap_or(&games[0]);
        assert_eq!(newest.hinted, theirs.hinted || is_same && ours.hinted, "case {case}");
    }
    assert_eq!(
        seen.len(),
        6 * 4,
        "each way and place has met another, a later, an earlier and a diverged game"
    );
}

#[test]
fn a_copy_from_another_tab_meets_the_same_rule() {
    let (mut rng, mut seen) = (seeded(20), Vec::new());
    for case in 0..100 {
        let [ours, theirs] = two_copies(&mut rng);
        let disk = disk_with(&ours);
        let [mut tab, mut other] = [1, 2].map(|seed| Tab::open(&disk, seed));
        tab.tap(RESUME);
        if other.receive(&theirs, Way::File).is_asked_which() {
            other.tap(Intent::OpenGame(Slot::Panel));
        }
        other.sync();
        tab.sync();
        let (clash, shelf) = match (theirs.contains(&ours), ours.is_same_game(&theirs)) {
            _ if other.saved().as_ref() == Some(&ours) => continue,
            (true, _) => (Clash::MovedOn, Vec::new()),
            (false, true) => (Clash::Diverged, vec![ours]),
            (false, false) => (Clash::Replaced, vec![ours]),
        };
        assert_eq!((tab.panel(), shelved(&tab)), (Some(Panel::Overtaken(clash)), shelf), "case {case}");
        seen.push(clash);
    }
    assert!([Clash::MovedOn, Clash::Diverged, Clash::Replaced].iter().all(|clash| seen.contains(clash)));
}

#[test]
fn an_old_file_does_not_roll_the_table_back() {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.receive(&fault("game-later"), Way::File).receive(&fault("game-early"), Way::File);
    assert!(tab.is_asked_which() && tab.record().contains(&fault("game-later")) && shelved(&tab).is_empty());
}

#[test]
fn a_later_state_in_a_backup_takes_the_place_of_the_game_in_progress() {
    for leaves_first in [true, false] {
        let mut tab = Tab::open(&Disk::default(), 0);
        tab.receive(&fault("game-early"), Way::File);
        if leaves_first {
            tab.tap(Intent::Show(Page::Home));
        }
        tab.send(Message::File(Some(include_str!("../../../tests/faults/backup-later.json").into())));
        assert_eq!(tab.games(), [fault("game-later")]);
        assert_eq!(tab.home().in_progress, Some(Ok(Progress::of(&fault("game-later")))));
        assert!(matches!(tab.panel(), Some(Panel::Logbook(_))));
    }
}

/// With an answer that can be undone.
fn after_an_answer(disk: &Disk) -> Tab {
    let mut tab = Tab::open(disk, 1);
    tab.tap(RESUME).until_asked();
    let mut rng = seeded(0);
    while !tab.play().can_undo {
        tab.step_on(&mut rng);
    }
    tab
}

#[test]
fn no_copy_brings_back_a_step_that_was_undone() {
    for way in WAYS {
        let disk = disk_with(&fault("lane-undo"));
        let mut tab = after_an_answer(&disk);
        let before = tab.record().clone();
        tab.sync();
        let mut onlooker = Tab::open(&disk, 2);
        onlooker.tap(RESUME);
        let undone = tab.tap(Tap::TakeBack(TakeBack::Answer)).record().clone();
        assert!(undone.steps.len() < before.steps.len());
        tab.sync();
        onlooker.sync();
        assert_eq!(
            (onlooker.panel(), onlooker.games()),
            (Some(Panel::Overtaken(Clash::MovedOn)), vec![undone.clone()])
        );

        let mut later = Tab::open(&disk, 3);
        assert_eq!(later.receive(&before, way).is_asked_which(), way != Way::Backup);
        assert_eq!(later.games(), [undone]);
    }
}

#[test]
fn a_change_of_seats_is_in_whichever_copy_goes_on() {
    let early = played_on(new_game(3, 0), 20, &mut seeded(1));
    let late = played_on(early.clone(), 20, &mut seeded(2));
    for way in WAYS {
        let mut changed = early.clone();
        changed.reseat(Reseat::Level(seat(2), Some(Level::Mate)));
        let saved = Tab::open(&disk_with(&changed), 0).receive(&late, way).saved().unwrap();
        assert!(saved.contains(&late) && saved.players() == changed.players());
        assert_eq!(saved.changes, [(early.steps.len(), Change::ToBot(seat(2)))]);

        let mut tab = Tab::open(&disk_with(&late), 0);
        if tab.receive(&changed, way).is_asked_which() {
            tab.tap(RESUME);
        }
        assert!(tab.games().len() == 1 && tab.saved().unwrap().changes == saved.changes, "{way:?}");
    }
}

#[test]
fn a_copy_that_has_met_another_learns_nothing_more_from_it() {
    let mut rng = seeded(3);
    for _ in 0..200 {
        let [mut one, mut other] = two_copies(&mut rng).map(|mut copy| {
            for _ in 0..rng.random_range(0..4) {
                let who = seat(rng.random_range(0..3));
                copy.reseat(Reseat::Level(who, Level::every().nth(rng.random_range(0..5))));
                copy.note_look(who);
            }
            copy
        });
        one.learn_from(&other);
        other.learn_from(&one);
        let known = one.clone();
        one.learn_from(&other);
        assert_eq!((&one, record::read(&one.to_json())), (&known, Ok(known.clone())));
    }
}

#[test]
fn a_game_from_the_shelf_takes_the_place_of_its_earlier_states_and_their_history() {
    let [mut early, late] = [fault("game-early"), fault("game-later")];
    early.hinted = true;
    let disk = Disk::holding([("jamaica.shelf.1", early.to_json()), ("jamaica.shelf.2", late.to_json())]);
    let games = Tab::open(&disk, 0).tap(Intent::OpenGame(Slot::Shelf("jamaica.shelf.2".into()))).games();
    assert!(matches!(&games[..], [game] if game.hinted && game.contains(&late)));
}

#[test]
fn the_dialogs_of_a_stale_tab_do_not_act_on_the_old_state() {
    let disk = disk_with(&fault("game-later"));
    let [mut seating, mut asked, mut ahead] = [1, 2, 3].map(|seed| Tab::open(&disk, seed));
    seating.tap(RESUME).tap(Panel::Seats);
    asked.receive(&fault("game-early"), Way::File);
    ahead.tap(RESUME).play_steps(60).sync();
    seating.sync();
    seating.tap(Intent::ReseatAnyway(Reseat::Level(seat(0), Some(Level::Mate))));
    assert_eq!((seating.games(), seating.record().changes.len()), (vec![ahead.record().clone()], 0));
    asked.sync();
    assert!(
        matches!(asked.panel(), Some(Panel::OtherCopy(it)) if it.own.progress == Progress::of(ahead.record()))
    );

    ahead.tap(Intent::StartGame).sync();
    seating.sync();
    assert_eq!(seating.panel(), Some(Panel::Overtaken(Clash::Replaced)));
    assert!(seating.tap(Intent::OpenGame(Slot::Table)).is_asked_which() && seating.games() == ahead.games());
}

#[test]
fn a_game_that_another_tab_has_deleted_stays_deleted_unless_it_is_kept() {
    for (starts_another, is_kept) in [(false, false), (false, true), (true, false), (true, true)] {
        let disk = disk_with(&random_game(1).branch(60));
        let mut playing = Tab::open(&disk, 1);
        playing.tap(RESUME).play_steps(3).until_asked().sync();
        let game = playing.record().clone();
        let mut deleting = Tab::open(&disk, 2);
        deleting.tap(Intent::OpenShelf).tap(Intent::AskToDelete(Slot::InProgress)).tap(Intent::Delete);
        assert!(deleting.storage.keys().is_empty());
        if starts_another {
            deleting.tap(Intent::StartGame);
        }
        // A browser tells of each write by itself.
        for _ in 0..4 {
            deleting.storage.flush_one();
            playing.sync();
        }
        deleting.sync();
        playing.sync();
        assert_eq!(playing.panel(), Some(Panel::Overtaken(Clash::Deleted)));
        playing.tap(if is_kept { Intent::OpenGame(Slot::Table) } else { Intent::ClosePanel }).sync();
        assert_eq!(Tab::open(&disk, 3).games().contains(&game), is_kept);
    }
}
