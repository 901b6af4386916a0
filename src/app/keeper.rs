//! Keeping the logbook: counting games in, having them graded, and staying in step with other tabs.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::first_try;
use super::games::steps_given;
use crate::device::Tutorial;
use crate::logbook::{Logbook, Logged, Sailor, key_of, key_of_id, people_in};
use crate::record::Record;
use crate::request::{Reply, Request};
use crate::saves::Saves;
use crate::text::full_names;

/// How many shelved games are read at a time only to be graded.
const GRADED_AT_ONCE: usize = 20;

#[derive(Default)]
pub(super) struct Keeper {
    pub logbook: Logbook,
    /// It is made anew whenever the logbook changes.
    pub table: Arc<[Sailor]>,
    /// How many minutes the device's clock is ahead of UTC.
    pub zone: i32,
    /// The stored text, as this tab last read or wrote it.
    text: String,
    /// The games whose accuracies the logbook lacks, with their keys.
    ungraded: VecDeque<(u64, Record)>,
    /// All that have been among those. Each is tried once in a visit.
    queued: BTreeSet<u64>,
}

impl Keeper {
    /// For when the storage has been read. It takes in what other tabs have logged, and stores again what
    /// they have overwritten.
    pub fn follow(&mut self, saves: &mut Saves) {
        if self.catch_up(saves) {
            self.store(saves);
        }
    }

    /// Stores the logbook, if it has changed.
    pub fn keep(&mut self, saves: &mut Saves) {
        self.catch_up(saves);
        self.store(saves);
    }

    /// Returns whether the stored logbook lacks anything.
    fn catch_up(&mut self, saves: &Saves) -> bool {
        let mut is_behind = false;
        let stored = saves.stored_logbook();
        if stored != self.text {
            let own = std::mem::replace(&mut self.logbook, Logbook::read(stored));
            is_behind = self.logbook.catch_up(own);
            self.table = self.logbook.table().into();
            self.text = stored.into();
        }
        for changes in saves.logbook_changes() {
            is_behind |= self.logbook.catch_up(Logbook::read(changes));
        }
        is_behind
    }

    fn store(&mut self, saves: &mut Saves) {
        self.table = self.logbook.table().into();
        let text = self.logbook.to_text();
        if text != saves.logbook().unwrap_or_default() {
            let changes = self.logbook.latest_changes(saves.stored_logbook(), saves.logbook_changes());
            saves.keep_logbook(text.clone(), changes);
            self.text = text;
        }
    }

    /// Counts the first tries that this device knows of, and another has finished.
    pub fn claim_first_tries(&mut self, saves: &mut Saves) {
        if self.logbook.claim(saves.first_tries().map(|begun| (key_of_id(begun.id), begun.first_try))) {
            self.keep(saves);
        }
    }

    /// Counts in those of the games that are finished, each with when it was played.
    pub fn log_games(&mut self, games: Vec<(Record, u64)>, saves: &mut Saves) {
        // Its moves were dictated. A new try at it has its key.
        let tutorial = Tutorial::after(usize::MAX).map(|(_, script)| key_of(&script));
        let games = games.into_iter().filter(|(record, _)| Some(key_of(record)) != tutorial);
        let races: Vec<_> = games.filter_map(|(record, time)| self.line_for(record, time, saves)).collect();
        if self.logbook.add(races) {
            self.keep(saves);
        }
    }

    /// `None` if the game is not over, or the logbook knows all about it. It also gets in line to be graded.
    fn line_for(&mut self, record: Record, time: u64, saves: &Saves) -> Option<Logged> {
        let key = key_of(&record);
        let logged = self.logbook.race(key);
        if logged.is_some_and(Logged::is_graded) {
            return None;
        }
        let first_try = first_try::begun_as(&record, saves).map(|begun| begun.first_try);
        let names = full_names(&record);
        let mut race = Logged::of(&record, |seat| names[seat.index()].clone(), time, first_try)?;
        if race.day().is_some() {
            race.finishers.first_mut()?.zone = Some(self.zone);
        }
        // A game that was tried again has the same key, and must not lend the first its accuracy.
        if logged.is_none_or(|logged| logged.has_ended_like(&race)) && self.queued.insert(key) {
            self.ungraded.push_back((key, record));
        }
        Some(race)
    }

    /// Reads only the games that the logbook lacks, and the latest few whose accuracies it lacks.
    pub fn log_shelf(&mut self, saves: &mut Saves) {
        let finished = saves.shelf().into_iter().filter(|game| game.label.is_over && game.label.has_people);
        let (logged, mut wanted): (Vec<_>, Vec<_>) =
            finished.partition(|game| self.logbook.race(game.label.game).is_some());
        let lacks_grades =
            |key| !self.queued.contains(&key) && !self.logbook.race(key).is_some_and(Logged::is_graded);
        wanted.extend(logged.into_iter().filter(|game| lacks_grades(game.label.game)).take(GRADED_AT_ONCE));
        let oldest_first = wanted.into_iter().rev();
        let games = oldest_first
            .filter_map(|game| Some((saves.shelved(&game.key)?.ok()?, game.time.unwrap_or(saves.time()))));
        self.log_games(games.collect(), saves);
    }

    pub fn log_game_in_progress(&mut self, saves: &mut Saves) {
        if let Some(Ok(record)) = saves.in_progress() {
            self.log_games(vec![(record, saves.time())], saves);
        }
    }

    pub fn next_to_grade(&self) -> Option<u64> {
        self.ungraded.front().map(|&(key, _)| key)
    }

    pub fn is_grading(&self, key: u64) -> bool {
        self.ungraded.iter().any(|&(other, _)| other == key)
    }

    pub fn request(&self) -> Option<Request> {
        let (_, record) = self.ungraded.front()?;
        Some(Request::Grade { game: record.into(), scripted: steps_given(record), seats: people_in(record) })
    }

    pub fn hear_grades(&mut self, key: u64, reply: &Reply, saves: &mut Saves) {
        self.ungraded.retain(|&(other, _)| other != key);
        if let Reply::Grades(grades) = reply {
            self.logbook.grade(key, grades);
            self.keep(saves);
        }
    }
}
