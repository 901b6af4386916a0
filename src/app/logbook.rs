//! Keeping the logbook: counting games in, having them graded, its panel, and the backup.

use std::sync::Arc;

use super::{App, Effect, Focus, Panel, Problem, Slot};
use crate::logbook::{Career, Logbook, Logged, Sailor, key_of, people_in};
use crate::record::{Fault, Record};
use crate::request::{Reply, Request};
use crate::saves::Backup;
use crate::text::{Crew, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogbookIntent {
    /// At the page of this name, or else of the first in the table.
    Open(Option<String>),
    /// Asks whether to change the name on show, or stops asking.
    Ask(Option<Rename>),
    Confirm,
    SaveBackup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rename {
    MergeInto(String),
    Remove,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LogbookPage {
    pub table: Arc<[Sailor]>,
    pub career: Option<Career>,
    pub asked: Option<Rename>,
    /// How many races and games a backup has just brought.
    pub restored: Option<[usize; 2]>,
    pub is_unsaved: bool,
}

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
    pub fn next_to_grade(&self) -> Option<u64> {
        self.ungraded.first().map(|&(key, _)| key)
    }

    pub fn request(&self) -> Option<Request> {
        let (_, record) = self.ungraded.first()?;
        Some(Request::Grade { game: record.into(), seats: people_in(record) })
    }
}

impl App {
    /// Reads the logbook anew if another tab has changed it.
    pub(super) fn follow_logbook(&mut self) {
        let text = self.saves.logbook().unwrap_or_default();
        if text != self.keeper.text {
            (self.keeper.logbook, self.keeper.text) = (Logbook::read(text), text.into());
            self.keeper.table = self.keeper.logbook.table().into();
        }
        let Some(Panel::Logbook(page)) = self.dialog.panel_mut() else { return };
        let (Keeper { logbook, table, .. }, page) = (&self.keeper, Arc::make_mut(page));
        let shown =
            page.career.as_ref().and_then(|it| table.iter().find(|sailor| sailor.name == it.sailor.name));
        // The question was about the name that was there.
        page.asked = page.asked.take().filter(|_| shown.is_some());
        page.career = shown.or(table.first()).map(|sailor| logbook.career(&sailor.name, table));
        (page.table, page.is_unsaved) = (table.clone(), self.saves.is_logbook_unsaved());
    }

    fn keep_logbook(&mut self) {
        let text = self.keeper.logbook.to_text();
        if text != self.keeper.text {
            self.saves.keep_logbook(text.clone());
            (self.keeper.text, self.keeper.table) = (text, self.keeper.logbook.table().into());
        }
    }

    /// Counts in those of the games that are finished, each with when it was played.
    pub(super) fn log_games(&mut self, games: Vec<(Record, u64)>) {
        let mut is_changed = false;
        for (record, time) in games {
            let first_try = self.begun_as(&record).map(|begun| begun.first_try);
            let (keeper, key) = (&mut self.keeper, key_of(&record));
            if keeper.logbook.race(key).is_some_and(Logged::is_graded) {
                continue;
            }
            let crew = Crew::new(&record, Text::english());
            let name = |seat| crew.name(seat).to_string();
            let Some(race) = Logged::of(&record, name, time, first_try) else { continue };
            // A game that was tried again has the same key, and must not lend the first its accuracy.
            let is_ungraded = keeper.logbook.race(key).is_none_or(|logged| logged.has_ended_like(&race));
            if is_ungraded && !keeper.tried.contains(&key) && keeper.ungraded.iter().all(|it| it.0 != key) {
                keeper.ungraded.push((key, record));
            }
            is_changed |= keeper.logbook.add(race);
        }
        if is_changed {
            self.keep_logbook();
        }
    }

    /// Reading the whole shelf takes a while, so that is for when it matters: when there is no logbook yet, when
    /// the logbook is opened, and before old games make way.
    pub(super) fn log_stored_games(&mut self, with_shelf: bool) {
        let (now, shelf) = (self.saves.time(), if with_shelf { self.saves.shelf() } else { Vec::new() });
        let shelved =
            shelf.into_iter().rev().filter_map(|game| Some((game.record.ok()?, game.time.unwrap_or(now))));
        self.log_games(shelved.chain(self.record_in(&Slot::InProgress).map(|game| (game, now))).collect());
    }

    pub(super) fn hear_grades(&mut self, key: u64, reply: &Reply) {
        self.keeper.ungraded.retain(|&(other, _)| other != key);
        self.keeper.tried.push(key);
        if let Reply::Grades(accuracies) = reply {
            self.keeper.logbook.grade(key, accuracies.iter().copied());
            self.keep_logbook();
        }
    }

    pub(super) fn steer_logbook(&mut self, intent: LogbookIntent) {
        if matches!(intent, LogbookIntent::Open(_)) && !matches!(self.dialog.panel(), Some(Panel::Logbook(_)))
        {
            self.log_stored_games(true);
            self.open(Panel::Logbook(Arc::default()));
        }
        let Some(Panel::Logbook(page)) = self.dialog.panel_mut() else { return };
        let (page, keeper) = (Arc::make_mut(page), &mut self.keeper);
        match (intent, page.asked.take(), &mut page.career) {
            (LogbookIntent::Open(name), _, career) => {
                *career = name.map(|name| keeper.logbook.career(&name, &[]))
            }
            (LogbookIntent::Ask(rename), ..) => {
                page.asked = rename;
                self.effects.push(Effect::Focus(Focus::Question));
            }
            (LogbookIntent::Confirm, Some(rename), Some(Career { sailor, .. })) => {
                let to = if let Rename::MergeInto(name) = rename { Some(name) } else { None };
                keeper.logbook.rename(&sailor.name, to.as_deref());
                sailor.name = to.unwrap_or_default();
                self.keep_logbook();
            }
            (LogbookIntent::Confirm, ..) => {}
            (LogbookIntent::SaveBackup, ..) => {
                self.effects
                    .push(Effect::SaveFile { name: "jamaica-backup.json".into(), text: self.saves.backup() });
            }
        }
        self.follow_logbook();
    }

    pub(super) fn restore(&mut self, backup: Result<Backup, Fault>) {
        let mut backup = match backup {
            Ok(backup) => backup,
            Err(fault) => return self.refuse(Problem::Fault(fault, None), None),
        };
        // The logbook goes first, as it is what outlives the games.
        let races = self.keeper.logbook.merge(std::mem::take(&mut backup.logbook));
        self.keep_logbook();
        let games = self.saves.restore(&backup);
        if self.saves.last_setup().is_none() {
            backup.setup.into_iter().for_each(|setup| self.setup = setup.into());
        }
        self.open(Panel::Logbook(Arc::new(LogbookPage {
            restored: Some([races, games]),
            ..Default::default()
        })));
        self.follow_logbook();
    }
}
