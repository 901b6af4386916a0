//! All that is kept, in one file: the logbook, the games and the settings, each as the text that is stored.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::keys::{GAME, Stamp};
use super::logbook::TRIES;
use super::settings::{SETTINGS, SETUP};
use super::{Saves, Settings};
use crate::logbook::Logbook;
use crate::record::lenient::{self, Field};
use crate::record::{self, Fault, Record};

const FORMAT: &str = "jamaica-backup";
const VERSION: u64 = 2;
/// It has the same fields, and no game in it is packed.
const FIRST_VERSION: u64 = 1;

// Each limit is more than a browser's storage can hold, so the page reads any backup that it has written.
// A storage has about five million characters, and JSON takes up to six bytes for one.
pub const MOST_BACKUP_BYTES: usize = 40_000_000;
pub const MOST_BACKUP_GAMES: usize = 20_000;
pub const MOST_BACKUP_LINES: usize = 200_000;

pub struct Backup {
    pub logbook: Logbook,
    pub(super) settings: Option<Settings>,
    pub setup: Option<Record>,
    pub(super) tries: String,
    pub(super) games: Vec<StoredGame>,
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
pub(super) struct StoredGame {
    /// When it was last played.
    pub time: u64,
    pub text: String,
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
        let version = fields.version.ok();
        if version != Some(FIRST_VERSION) {
            lenient::check_version(version, VERSION)?;
        }
        let logbook = fields.logbook.required("logbook")?;
        if logbook.lines().count() > MOST_BACKUP_LINES {
            return Err(Fault::LargeBackup);
        }
        Ok(Self {
            games: games(fields.games)?,
            logbook: Logbook::read(&logbook),
            tries: fields.tries.ok().unwrap_or_default(),
            settings: fields.settings.ok().filter(|text| !text.is_empty()).map(|text| Settings::read(&text)),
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
        let games = self.all_listed().into_iter().filter_map(|game| {
            let text = if game.key == GAME { self.text_in_progress() } else { self.get(&game.key) };
            let time = game.time.unwrap_or(Stamp::of(&game.key).time);
            Some(StoredGame { time, text: text?.into() })
        });
        record::to_json(&StoredBackup {
            format: FORMAT,
            version: VERSION,
            settings: self.get(SETTINGS).unwrap_or_default(),
            table: self.get(SETUP).unwrap_or_default(),
            tries: self.get(TRIES).unwrap_or_default(),
            logbook: self.logbook().unwrap_or_default(),
            games: games.collect(),
        })
    }
}
