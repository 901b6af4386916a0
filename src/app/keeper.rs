//! Keeping the logbook: counting games in, and having them graded.

use std::sync::Arc;

use super::first_try;
use crate::logbook::{Logbook, Logged, Sailor, key_of, people_in};
use crate::record::Record;
use crate::request::{Reply, Request};
use crate::saves::Saves;
use crate::text::{Crew, Text};

#[derive(Default)]
pub(super) struct Keeper {
    pub logbook: Logbook,
    pub table: Arc<[Sailor]>,
    /// What `logbook` was read from.
    text: String,
    /// The games whose accuracies the logbook lacks, with their keys.
    ungraded: Vec<(u64, Record)>,
    /// Those that the worker has had. Each is tried once in a visit.
    tried: Vec<u64>,
}

impl Keeper {
    /// Reads the logbook anew if another tab has changed it.
    pub fn follow(&mut self, saves: &Saves) {
        let text = saves.logbook().unwrap_or_default();
        if text != self.text {
            self.logbook = Logbook::read(text);
            self.table = self.logbook.table().into();
            self.text = text.into();
        }
    }

    /// Stores the logbook, if it has changed.
    pub fn keep(&mut self, saves: &mut Saves) {
        let text = self.logbook.to_text();
        if text != self.text {
            saves.keep_logbook(text.clone());
            self.table = self.logbook.table().into();
            self.text = text;
        }
    }

    /// Counts in those of the games that are finished, each with when it was played.
    pub fn log_games(&mut self, games: Vec<(Record, u64)>, saves: &mut Saves) {
        let mut is_changed = false;
        for (record, time) in games {
            is_changed |= self.log(record, time, saves);
        }
        if is_changed {
            self.keep(saves);
        }
    }

    /// Returns whether the race is new.
    fn log(&mut self, record: Record, time: u64, saves: &Saves) -> bool {
        let key = key_of(&record);
        let logged = self.logbook.race(key);
        if logged.is_some_and(Logged::is_graded) {
            return false;
        }
        let first_try = first_try::begun_as(&record, saves).map(|begun| begun.first_try);
        let crew = Crew::new(&record, Text::english());
        let name = |seat| crew.name(seat).to_string();
        let Some(race) = Logged::of(&record, name, time, first_try) else { return false };
        // A game that was tried again has the same key, and must not lend the first its accuracy.
        let is_ungraded = logged.is_none_or(|logged| logged.has_ended_like(&race));
        let is_known = self.tried.contains(&key) || self.ungraded.iter().any(|&(other, _)| other == key);
        if is_ungraded && !is_known {
            self.ungraded.push((key, record));
        }
        self.logbook.add(race)
    }

    /// Reading the whole shelf takes a while, so this is for when it matters: when there is no logbook yet,
    /// when the logbook is opened, and before old games make way.
    pub fn log_shelf(&mut self, saves: &mut Saves) {
        let oldest_first = saves.shelf().into_iter().rev();
        let games =
            oldest_first.filter_map(|game| Some((game.record.ok()?, game.time.unwrap_or(saves.time()))));
        self.log_games(games.collect(), saves);
    }

    pub fn log_game_in_progress(&mut self, saves: &mut Saves) {
        if let Some(Ok(record)) = saves.in_progress() {
            self.log_games(vec![(record, saves.time())], saves);
        }
    }

    pub fn next_to_grade(&self) -> Option<u64> {
        self.ungraded.first().map(|&(key, _)| key)
    }

    pub fn request(&self) -> Option<Request> {
        let (_, record) = self.ungraded.first()?;
        Some(Request::Grade { game: record.into(), seats: people_in(record) })
    }

    pub fn hear_grades(&mut self, key: u64, reply: &Reply, saves: &mut Saves) {
        self.ungraded.retain(|&(other, _)| other != key);
        self.tried.push(key);
        if let Reply::Grades(accuracies) = reply {
            self.logbook.grade(key, accuracies.iter().copied());
            self.keep(saves);
        }
    }
}
