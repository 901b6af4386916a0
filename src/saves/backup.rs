//! All that is kept, in one file: the logbook, the games and the settings, each as the text that is stored.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::keys::{SHELF, Stamp};
use super::logbook::TRIES;
use super::settings::{SETTINGS, SETUP};
use super::{Saves, Settings, Write};
use crate::logbook::{Logbook, MOST_RACES};
use crate::record::lenient::{self, Field};
use crate::record::{self, Fault, MAX_BYTES, Record};

const FORMAT: &str = "jamaica-backup";
const VERSION: u64 = 1;

pub const MOST_BACKUP_BYTES: usize = 2 * MAX_BYTES;
pub const MOST_BACKUP_GAMES: usize = 2_000;

pub struct Backup {
    pub logbook: Logbook,
    settings: Settings,
    pub setup: Option<Record>,
    tries: String,
    games: Vec<StoredGame>,
}

#[derive(Serialize)]
struct StoredBackup<'a> {
    format: &'static str,
    version: u64,
    settings: &'a str,
    table: &'a str,
    tries: &'a str,
    logbook: &'a str,
    games: Vec<StoredGame>,
}

#[derive(Serialize)]
struct StoredGame {
    /// When it was last played.
    time: u64,
    text: String,
}

/// What tells a backup from any other file.
#[derive(Deserialize)]
struct Heading {
    format: Field<String>,
}

/// A backup as it is found.
#[derive(Default, Deserialize)]
#[serde(default)]
struct BackupFields<'a> {
    version: Field<u64>,
    settings: Field<String>,
    table: Field<String>,
    tries: Field<String>,
    logbook: Field<String>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GameFields {
    time: Field<u64>,
    text: Field<String>,
}

impl Backup {
    /// `None` if the text is not meant as one.
    pub fn read(text: &str) -> Option<Result<Self, Fault>> {
        let text = text.trim_start_matches('\u{feff}');
        let heading: Heading = lenient::object(text)?;
        (heading.format.ok()? == FORMAT).then(|| Self::checked(text))
    }

    fn checked(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BACKUP_BYTES {
            return Err(Fault::LargeBackup);
        }
        lenient::check(text)?;
        let fields: BackupFields = lenient::object(text).unwrap_or_default();
        lenient::check_version(fields.version.ok(), VERSION)?;
        let logbook = fields.logbook.required("logbook")?;
        if logbook.lines().count() > 2 * MOST_RACES {
            return Err(Fault::LargeBackup);
        }
        Ok(Self {
            games: games(fields.games)?,
            logbook: Logbook::read(&logbook),
            tries: fields.tries.ok().unwrap_or_default(),
            settings: Settings::read(&fields.settings.ok().unwrap_or_default()),
            setup: fields.table.ok().and_then(|table| record::read(&table).ok()),
        })
    }
}

fn games(json: Option<&RawValue>) -> Result<Vec<StoredGame>, Fault> {
    let list = json.and_then(|json| lenient::list(json.get(), MOST_BACKUP_GAMES));
    let list = list.ok_or(Fault::BadField("games"))?;
    if list.length > MOST_BACKUP_GAMES {
        return Err(Fault::LargeBackup);
    }
    let game = |json: &RawValue| {
        let fields: GameFields = lenient::object(json.get()).unwrap_or_default();
        Ok(StoredGame { time: fields.time.required("games")?, text: fields.text.required("games")? })
    };
    list.items.into_iter().map(game).collect()
}

impl Saves {
    pub fn backup(&self) -> String {
        let mut games = Vec::new();
        if let Some(text) = self.text_in_progress() {
            games.push(StoredGame { time: self.time(), text: text.into() });
        }
        for game in self.shelf() {
            games.push(StoredGame { time: game.time.unwrap_or(self.time()), text: game.text });
        }
        record::to_json(&StoredBackup {
            format: FORMAT,
            version: VERSION,
            settings: self.get(SETTINGS).unwrap_or_default(),
            table: self.get(SETUP).unwrap_or_default(),
            tries: self.get(TRIES).unwrap_or_default(),
            logbook: self.logbook().unwrap_or_default(),
            games,
        })
    }

    /// Shelves the games that have a step which this device lacks, and returns how many those are. What has
    /// been set on this device stays as it is.
    pub fn restore(&mut self, backup: &Backup) -> usize {
        self.keep_settings(self.settings().or(backup.settings));
        if let Some(setup) = &backup.setup
            && self.last_setup().is_none()
        {
            self.keep_setup(setup);
        }
        self.merge_tries(&backup.tries);
        let in_progress = self.text_in_progress().map(|text| (text.to_owned(), record::read(text).ok()));
        let mut own: Vec<_> = self.shelf().into_iter().map(|game| (game.text, game.record.ok())).collect();
        own.extend(in_progress);
        let mut writes = Vec::new();
        for StoredGame { time, text } in &backup.games {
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
