//! What is stored, read back. How games come and go is tested with the whole app.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use rand::RngExt;

use super::*;
use crate::record::{self, Record, link};
use crate::rules::tests::{random_game, seeded};

thread_local! {
    /// How many games this test has taken off a shelf to read them.
    pub static UNPACKED: Cell<usize> = const { Cell::new(0) };
}

/// What all the tabs of a device share.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<BTreeMap<String, String>>>);

impl Disk {
    pub fn holding<K: Into<String>>(texts: impl IntoIterator<Item = (K, String)>) -> Self {
        Self(Arc::new(Mutex::new(texts.into_iter().map(|(key, text)| (key.into(), text)).collect())))
    }
}

/// One tab's local storage, as Chromium has it: a cache, whose writes reach the disk later and which
/// hears of other tabs' writes later still.
pub struct Storage {
    disk: Disk,
    cache: BTreeMap<String, String>,
    unwritten: VecDeque<(String, Option<String>)>,
    /// In bytes.
    pub room: Option<usize>,
}

impl Storage {
    pub fn on(disk: &Disk) -> Self {
        Self {
            disk: disk.clone(),
            cache: disk.0.lock().unwrap().clone(),
            unwritten: VecDeque::new(),
            room: None,
        }
    }

    pub fn flush_one(&mut self) {
        if let Some(write) = self.unwritten.pop_front() {
            apply(&mut self.disk.0.lock().unwrap(), write);
        }
    }

    pub fn flush(&mut self) {
        for _ in 0..self.unwritten.len() {
            self.flush_one();
        }
    }

    pub fn refresh(&mut self) {
        self.cache = self.disk.0.lock().unwrap().clone();
        for write in self.unwritten.iter() {
            apply(&mut self.cache, write.clone());
        }
    }

    fn write(&mut self, key: &str, text: Option<&str>) {
        let write = (key.to_owned(), text.map(str::to_owned));
        apply(&mut self.cache, write.clone());
        self.unwritten.push_back(write);
    }
}

fn apply(texts: &mut BTreeMap<String, String>, (key, text): (String, Option<String>)) {
    match text {
        Some(text) => texts.insert(key, text),
        None => texts.remove(&key),
    };
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.cache.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let others: usize =
            self.cache.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
        let fits = self.room.is_none_or(|room| others + text.len() <= room);
        if fits {
            self.write(key, Some(text));
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.write(key, None);
    }

    fn keys(&self) -> Vec<String> {
        self.cache.keys().cloned().collect()
    }
}

/// Every game on the shelf, unpacked, the latest first.
pub fn whole_shelf(saves: &Saves) -> Vec<Result<Record, Damaged>> {
    saves.shelf().iter().filter_map(|game| saves.shelved(&game.key)).collect()
}

/// As the shelf stores it.
pub fn packed(game: &Record) -> String {
    packing::pack(&game.to_json(), game)
}

fn reading(disk: &Disk) -> Saves {
    let mut saves = Saves::default();
    saves.hear_snapshot(Snapshot::of(&Storage::on(disk)));
    saves
}

fn fixture(json: &str) -> Saves {
    reading(&Disk::holding(serde_json::from_str::<BTreeMap<String, String>>(json).unwrap()))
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
fn a_save_damaged_at_random_is_opened_or_offered_as_far_as_it_is_sound() {
    let (mut rng, mut refused, mut salvaged) = (seeded(1), 0, 0);
    for seed in 0..1500 {
        let text = damaged(&random_game(seed % 10).branch(150).to_json(), &mut rng);
        let mut saves = reading(&Disk::holding([(GAME, text.clone())]));
        let Some(Err(Damaged { refusal, text: offered })) = saves.in_progress() else { continue };
        refused += 1;
        assert_eq!((offered, saves.resume(), saves.take_requests()), (text, None, Vec::new()));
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
fn what_storage_version_1_holds_still_opens() {
    let mut saves = fixture(include_str!("../../tests/fixtures/storage-1.json"));
    assert_eq!(
        saves.settings(),
        Settings {
            language: Some(Language::French),
            speed: Speed::Fast,
            muted: true,
            ask_split: true,
            ..Settings::default()
        }
    );
    assert_eq!((saves.tutorial_steps(), saves.last_setup().unwrap().players().len()), (13, 3));
    let shelved = whole_shelf(&saves).remove(0).unwrap();
    assert_eq!((shelved.steps.len(), saves.shelf()[0].time), (1, Some(1_798_000_000_000)));
    assert_eq!(saves.resume().unwrap().looks.len(), 1);
}

#[test]
fn what_storage_version_2_holds_still_opens() {
    let mut saves = fixture(include_str!("../../tests/fixtures/storage-2.json"));
    let id = |key: &str| saves.shelved(key).unwrap().unwrap().id.unwrap();
    let shelf = saves.shelf().into_iter().map(|game| (id(&game.key), game.time.unwrap()));
    let expected = [("left-by-a-clash", 1_798_000_300_000), ("shelved", 1_798_000_000_000)];
    assert_eq!(shelf.collect::<Vec<_>>(), expected.map(|(id, time)| (id.to_owned(), time)));
    assert_eq!(saves.resume().unwrap().id.unwrap(), "in-progress");
    let Settings { auto_throw, large_text, seating, .. } = saves.settings();
    assert_eq!((auto_throw, large_text, seating), (true, true, Some(crate::record::Seating::Open)));
    assert_eq!(saves.last_setup().unwrap().players()[0].edge, Some(crate::record::Edge::West));
}

#[test]
fn what_storage_version_3_holds_still_opens() {
    let mut saves = fixture(include_str!("../../tests/fixtures/storage-3.json"));
    let [finished] = &saves.games_known_as(crate::logbook::key_of_id("finished"))[..] else { panic!() };
    let [listed] = &saves.shelf()[..] else { panic!() };
    assert!(finished.record.game().race().is_over() && listed.label == Label::of(&finished.record));
    assert_eq!(listed.time, Some(1_799_000_000_000));
    let in_progress = saves.resume().unwrap();
    let was_undone = |&step: &crate::rules::Step| {
        let mut before = in_progress.clone();
        before.steps.push(step);
        saves.relation(&in_progress, &before) == Relation::Earlier
    };
    let mut rng = seeded(0);
    assert!(
        std::iter::repeat_with(|| in_progress.game().random_step(&mut rng).unwrap())
            .take(20)
            .any(|step| was_undone(&step))
    );
}

#[test]
fn a_packed_game_damaged_at_random_is_itself_or_is_offered_as_it_was_found() {
    let (game, mut rng) = (random_game(0), seeded(3));
    for _ in 0..300 {
        let text = damaged(&packed(&game), &mut rng);
        match whole_shelf(&reading(&Disk::holding([("jamaica.shelf.1", text.clone())]))).remove(0) {
            Ok(opened) => assert_eq!(opened, game),
            Err(damaged) => assert_eq!(damaged.text, text),
        }
    }
}

#[test]
fn one_bad_setting_loses_no_other() {
    let text = r#"{"language":"xx","speed":"slow","speed":"fast","muted":1,"more":[],"large_text":true}"#;
    assert_eq!(
        Settings::read(text),
        Settings { speed: Speed::Fast, large_text: true, ..Settings::default() }
    );
}

#[test]
fn settings_are_written_back_as_they_were() {
    let text = concat!(
        r#"{"language":"de","speed":"normal","muted":false,"ask_split":true,"auto_throw":false,"#,
        r#""large_text":false,"hide_lessons":true,"seating":null}"#
    );
    assert_eq!(record::to_json(&Settings::read(text)), text);
}
