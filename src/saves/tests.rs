use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use rand::RngExt;

use super::*;
use crate::record::link;
use crate::rules::tests::{random_game, seeded};
use crate::text::Language;

/// A store that tabs can share, with room for so many bytes.
#[derive(Clone, Default)]
struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    room: Rc<Cell<Option<usize>>>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let mut texts = self.texts.borrow_mut();
        let others: usize = texts.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
        self.room.get().is_none_or(|room| others + text.len() <= room) && {
            texts.insert(key.into(), text.into());
            true
        }
    }

    fn remove(&mut self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn now(&self) -> u64 {
        1000
    }
}

fn holding(text: &str) -> (Memory, Locker<Memory>) {
    let mut store = Memory::default();
    store.set(GAME, text);
    (store.clone(), Locker::new(store))
}

fn shelved(locker: &Locker<Memory>) -> Vec<String> {
    locker.shelf().into_iter().map(|game| game.text).collect()
}

#[test]
fn a_new_game_shelves_the_old_one() {
    let [old, new] = [1, 2].map(|seed| random_game(seed).branch(40));
    let (store, mut locker) = holding(&old.to_json());
    assert_eq!(locker.resume(), Some(Ok(old.clone())));
    locker.let_go();
    assert_eq!(locker.save(&new), Ok(()));
    assert_eq!((store.get(GAME), shelved(&locker)), (Some(new.to_json()), vec![old.to_json()]));
}

#[test]
fn only_the_oldest_finished_games_are_dropped() {
    let unfinished = random_game(0).branch(40);
    let (_, mut locker) = holding(&unfinished.to_json());
    for seed in 0..FINISHED_KEPT as u64 + 3 {
        locker.let_go();
        locker.save(&random_game(seed)).unwrap();
    }
    let shelf = shelved(&locker);
    assert_eq!(shelf[FINISHED_KEPT - 1..], [random_game(2).to_json(), unfinished.to_json()]);
}

#[test]
fn the_tab_that_is_behind_cannot_save() {
    let game = random_game(1);
    let (store, mut behind) = holding(&game.branch(40).to_json());
    let mut ahead = Locker::new(store.clone());
    assert_eq!(behind.resume(), ahead.resume());
    ahead.save(&game.branch(42)).unwrap();
    assert_eq!(behind.save(&game.branch(41)), Err(Unsaved::Overtaken));
    assert_eq!(behind.resume(), Some(Ok(game.branch(42))));
}

#[test]
fn a_full_storage_loses_neither_the_old_game_nor_the_new() {
    let [old, new] = [1, 2].map(|seed| random_game(seed).branch(40));
    let (store, mut locker) = holding(&old.to_json());
    store.room.set(Some(old.to_json().len()));
    assert_eq!(locker.save(&new), Err(Unsaved::Refused));
    assert_eq!(locker.resume(), Some(Ok(new.clone())));
    locker.let_go();
    assert_eq!(shelved(&locker), [new.to_json(), old.to_json()]);
    store.room.set(None);
    assert_eq!(locker.save(&new.branch(9)), Ok(()));
}

fn damaged(text: &str, rng: &mut impl rand::Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let (at, other) = (rng.random_range(0..letters.len()), rng.random_range(0..letters.len()));
    match rng.random_range(0..5) {
        0 => letters.truncate(at),
        1 => letters.swap(at, other),
        2 => drop(letters.drain(at.min(other)..at.max(other))),
        3 => letters.insert(at, ['é', '\n', '9', '}', '\0', '-'][other % 6]),
        _ => letters[at] = letters[other],
    }
    letters.into_iter().collect()
}

#[test]
fn a_save_damaged_at_random_is_opened_or_kept_untouched() {
    let (mut rng, mut refused, mut salvaged) = (seeded(1), 0, 0);
    for seed in 0..1500 {
        let text = damaged(&random_game(seed % 10).branch(150).to_json(), &mut rng);
        let (store, mut locker) = holding(&text);
        let Err(Damaged { refusal, .. }) = locker.resume().unwrap() else {
            assert_eq!(store.get(GAME), Some(text));
            continue;
        };
        refused += 1;
        assert_ne!(Language::German.fault(&refusal.fault), "");
        assert_eq!((store.get(GAME), shelved(&locker)), (None, vec![text]));
        if let Some(part) = refusal.sound_part {
            salvaged += 1;
            assert_eq!(record::read(&part.to_json()), Ok(*part));
        }
    }
    assert!(refused > 1000 && salvaged > 800, "{refused} refused, {salvaged} salvaged");
}

#[test]
fn a_link_damaged_at_random_opens_its_own_game_or_none() {
    let mut rng = seeded(2);
    for record in (0..10).map(random_game) {
        let link = link::fragment(&record);
        assert_eq!(link::open(&link).as_ref(), Ok(&record));
        for _ in 0..150 {
            assert!(link::open(&damaged(&link, &mut rng)).ok().is_none_or(|opened| opened == record));
        }
    }
}

#[test]
fn what_the_first_release_stored_still_opens() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../tests/fixtures/storage-1.json")).unwrap();
    let mut locker = Locker::new(Memory { texts: Rc::new(RefCell::new(stored)), ..Memory::default() });
    assert_eq!(
        locker.settings(),
        Settings { language: Some(Language::French), speed: Speed::Fast, muted: true, ask_split: true }
    );
    assert_eq!((locker.voyage(), locker.last_table().unwrap().players().len()), (13, 3));
    assert_eq!(locker.shelf()[0].record.as_ref().unwrap().steps.len(), 1);
    assert_eq!(locker.resume().unwrap().unwrap().looks.len(), 1);
}
