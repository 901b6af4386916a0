//! A record in the shape that it is stored in, and writing one.

use serde::{Deserialize, Serialize};

use super::lenient::or_default;
use super::options::StoredOptions;
use super::steps::StoredStep;
use super::{Change, FORMAT, Look, Player, RACE_VERSION, Record, Seating, VERSION, to_json};
use crate::rules::Seat;

#[derive(Serialize)]
struct StoredRecord<'a> {
    format: &'static str,
    version: u64,
    seats: &'a [Player],
    options: StoredOptions,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "is_on")]
    hints: bool,
    #[serde(skip_serializing_if = "is_off")]
    hinted: bool,
    #[serde(skip_serializing_if = "is_off")]
    stood_in: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    race: Option<StoredRace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_beat: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<&'a str>,
    #[serde(skip_serializing_if = "is_usual")]
    seating: Seating,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changes: Vec<StoredChange>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    looks: Vec<StoredLook>,
    /// They come last, so that a text cut short still has a sound beginning.
    steps: Vec<StoredStep>,
}

fn is_on(switch: &bool) -> bool {
    *switch
}

fn is_off(switch: &bool) -> bool {
    !*switch
}

fn is_usual(seating: &Seating) -> bool {
    *seating == Seating::default()
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRace {
    #[serde(default, deserialize_with = "or_default")]
    pub version: Option<u64>,
    #[serde(default, deserialize_with = "or_default")]
    pub seed: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLook {
    #[serde(default, deserialize_with = "or_default")]
    pub after: Option<usize>,
    #[serde(default, deserialize_with = "or_default")]
    pub seat: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredChange {
    #[serde(default, deserialize_with = "or_default")]
    pub after: Option<usize>,
    #[serde(default, deserialize_with = "or_default")]
    pub what: Option<ChangeKind>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ChangeKind {
    Open,
    Bot,
    Person,
    Host,
    Guest,
    Export,
}

impl Record {
    pub fn to_json(&self) -> String {
        to_json(&StoredRecord {
            format: FORMAT,
            version: VERSION,
            seats: &self.players,
            options: StoredOptions::of(self),
            id: self.id.as_deref(),
            hints: self.hints,
            hinted: self.hinted,
            stood_in: self.stood_in,
            race: self.seed.clone().map(|seed| StoredRace { version: Some(RACE_VERSION), seed: Some(seed) }),
            to_beat: self.to_beat,
            stage: self.stage.as_deref(),
            seating: self.seating,
            changes: self.changes.iter().map(|&(after, change)| StoredChange::new(after, change)).collect(),
            looks: self.looks.iter().copied().map(StoredLook::from).collect(),
            steps: self.steps.iter().copied().map(StoredStep::from).collect(),
        })
    }
}

impl From<Look> for StoredLook {
    fn from(look: Look) -> Self {
        Self { after: Some(look.after), seat: Some(look.seat.index()) }
    }
}

impl StoredChange {
    fn new(after: usize, change: Change) -> Self {
        let what = match change {
            Change::CardsOpened => ChangeKind::Open,
            Change::ToBot(_) => ChangeKind::Bot,
            Change::ToPerson(_) => ChangeKind::Person,
            Change::ToHost(_) => ChangeKind::Host,
            Change::ToGuest(_) => ChangeKind::Guest,
            Change::Exported => ChangeKind::Export,
        };
        Self { after: Some(after), what: Some(what), seat: change.seat().map(Seat::index) }
    }
}
