//! All that is kept, in one file: the logbook, the games and the settings, each as the text that is stored.

use super::keys::{SHELF, Stamp};
use super::logbook::TRIES;
use super::settings::{SETTINGS, SETUP};
use super::{Saves, Settings, Write};
use crate::logbook::{Logbook, MOST_RACES};
use crate::record::{self, Fault, Json, MAX_BYTES, Record, list, quoted};

const FORMAT: &str = "jamaica-backup";
const VERSION: u64 = 1;

pub const MOST_BACKUP_BYTES: usize = 2 * MAX_BYTES;
pub const MOST_BACKUP_GAMES: usize = 2_000;

pub struct Backup {
    pub logbook: Logbook,
    settings: Settings,
    pub setup: Option<Record>,
    tries: String,
    /// Each with when it was last played.
    games: Vec<(u64, String)>,
}

impl Backup {
    /// `None` if the text is not meant as one.
    pub fn read(text: &str) -> Option<Result<Self, Fault>> {
        let text = text.trim_start_matches('\u{feff}');
        let [format] = Json::new(text).pick(["format"]);
        (format.text()? == FORMAT).then(|| Self::checked(text))
    }

    fn checked(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BACKUP_BYTES {
            return Err(Fault::LargeBackup);
        }
        Json::check(text).map_err(|error| Fault::NotJson { line: error.line(), column: error.column() })?;
        let [version, settings, table, tries, logbook, games] =
            Json::new(text).pick(["version", "settings", "table", "tries", "logbook", "games"]);
        match version.number() {
            Some(VERSION) => {}
            Some(version @ VERSION..) => return Err(Fault::NewerVersion(version)),
            _ => return Err(Fault::BadField("version")),
        }
        let logbook = logbook.text().ok_or(Fault::BadField("logbook"))?;
        if logbook.lines().count() > 2 * MOST_RACES || games.items().nth(MOST_BACKUP_GAMES).is_some() {
            return Err(Fault::LargeBackup);
        }
        let game = |game: Json| {
            let [time, text] = game.pick(["time", "text"]);
            time.number().zip(text.text())
        };
        let games = games.items().map(game).collect::<Option<_>>().filter(|_| games.is_list());
        Ok(Self {
            games: games.ok_or(Fault::BadField("games"))?,
            logbook: Logbook::read(&logbook),
            tries: tries.text().unwrap_or_default(),
            settings: Settings::read(&settings.text().unwrap_or_default()),
            setup: table.text().and_then(|table| record::read(&table).ok()),
        })
    }
}

impl Saves {
    pub fn backup(&self) -> String {
        let shelf = self.shelf();
        let shelved = shelf.iter().map(|game| (game.time.unwrap_or(self.time()), game.text.as_str()));
        let games = self.text_in_progress().map(|text| (self.time(), text)).into_iter().chain(shelved);
        let games = list(games.map(|(time, text)| format!(r#"{{"time":{time},"text":{}}}"#, quoted(text))));
        let [settings, table, tries, logbook] =
            [self.get(SETTINGS), self.get(SETUP), self.get(TRIES), self.logbook()]
                .map(|text| quoted(text.unwrap_or_default()));
        format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"settings":{settings},"table":{table},"tries":{tries},"logbook":{logbook},"games":{games}}}"#
        )
    }

    /// Shelves the games that have a step which this device lacks, and returns how many those are. What has
    /// been set on this device stays as it is.
    pub fn restore(&mut self, backup: &Backup) -> usize {
        self.keep_settings(self.settings().or(backup.settings));
        if let Some(setup) = backup.setup.as_ref().filter(|_| self.last_setup().is_none()) {
            self.keep_setup(setup);
        }
        self.merge_tries(&backup.tries);
        let in_progress = self.text_in_progress().map(|text| (text.to_owned(), record::read(text).ok()));
        let mut own: Vec<_> = self.shelf().into_iter().map(|game| (game.text, game.record.ok())).collect();
        own.extend(in_progress);
        let mut writes = Vec::new();
        for (time, text) in &backup.games {
            let game = record::read(text).ok();
            let holds_it = |(other, record): &(String, Option<Record>)| {
                other == text
                    || record.as_ref().zip(game.as_ref()).is_some_and(|(own, game)| own.contains(game))
            };
            if !own.iter().any(holds_it) {
                let key = self.keys.fresh(SHELF, Stamp { order: *time.min(&self.time()), time: *time });
                writes.push(Write::Put(key, text.clone()));
                own.push((text.clone(), game));
            }
        }
        let added = writes.len();
        self.requests.push(writes);
        added
    }
}
