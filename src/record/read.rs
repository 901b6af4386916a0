//! Reading a record, and replaying it to be sure that it keeps the rules.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::excerpt;
use super::lenient::{self, Field, or_default};
use super::salvage::salvage;
use super::steps::step_from_json;
use super::stored::{ChangeKind, StoredChange, StoredLook, StoredRace};
use super::{
    Change, Colour, Edge, FORMAT, Fault, Flaw, Level, Look, Named, Player, RACE_VERSION, Record, Refusal,
    Seating, Style, VERSION, options,
};
use crate::rules::{Replay, Seat};

pub const MAX_BYTES: usize = 5_000_000;
pub const MAX_STEPS: usize = 100_000;
pub const MAX_LOOKS: usize = 10_000;
/// In characters, for a name and for an id.
pub const MAX_NAME: usize = 200;

/// A record as it is found. Its objects and lists are read one by one, so that a fault can name its place.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct RecordFields<'a> {
    format: Field<String>,
    #[serde(deserialize_with = "or_default")]
    pub version: Option<u64>,
    #[serde(borrow)]
    seats: Option<&'a RawValue>,
    options: Option<&'a RawValue>,
    id: Field<String>,
    hints: Field<bool>,
    hinted: Field<bool>,
    stood_in: Field<bool>,
    race: Option<&'a RawValue>,
    to_beat: Field<i32>,
    stage: Field<String>,
    seating: Field<Seating>,
    looks: Option<&'a RawValue>,
    changes: Option<&'a RawValue>,
    steps: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SeatFields {
    name: Field<String>,
    bot: Field<Option<String>>,
    style: Field<Style>,
    colour: Field<Colour>,
    edge: Field<Edge>,
}

/// Reads a record whose every step is legal.
pub fn read(text: &str) -> Result<Record, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(salvage(Fault::TooLarge, &text[..text.floor_char_boundary(MAX_BYTES)]));
    }
    // Text that was pasted or stored has met no decoder to take its byte-order mark off.
    let text = text.trim_start_matches('\u{feff}');
    lenient::check(text).map_err(|fault| salvage(fault, text))?;
    let fields: RecordFields = lenient::object(text).ok_or(Fault::NotARecord)?;
    if !matches!(&fields.format, Field::Value(format) if format == FORMAT) {
        return Err(Fault::NotARecord.into());
    }
    lenient::check_version(fields.version, VERSION)?;
    fields.into_record()
}

impl RecordFields<'_> {
    pub(super) fn into_record(self) -> Result<Record, Refusal> {
        let mut record = set_up(self.seats.ok_or(Fault::BadField("seats"))?, self.options)?;
        record.id = self.id.ok().filter(|id| !is_too_long(id));
        record.hints = self.hints.ok().unwrap_or(true);
        record.hinted = self.hinted.ok().unwrap_or(false);
        record.stood_in = self.stood_in.ok().unwrap_or(false);
        record.seed = self.race.and_then(seed);
        record.to_beat = self.to_beat.ok();
        record.stage = self.stage.ok().filter(|id| !is_too_long(id));
        record.seating = self.seating.ok().unwrap_or_default();
        let replayed = add_steps(&mut record, self.steps);
        if let Some(looks) = self.looks {
            add_looks(&mut record, looks);
        }
        if let Some(changes) = self.changes {
            add_changes(&mut record, changes);
        }
        match replayed {
            Ok(()) => Ok(record),
            Err(fault) => Err(Refusal::offering(fault, record)),
        }
    }
}

fn set_up(seats: &RawValue, options: Option<&RawValue>) -> Result<Record, Fault> {
    // One seat more than a game can have is enough to refuse it.
    let seats = lenient::list(seats.get(), Seat::MOST + 1).ok_or(Fault::BadField("seats"))?;
    let players = seats.items.into_iter().map(player).collect::<Result<_, _>>()?;
    Record::new(players, options::read(options, seats.length)?).ok_or(Fault::SeatCount(seats.length))
}

fn is_too_long(name: &str) -> bool {
    name.chars().nth(MAX_NAME).is_some()
}

fn player(json: &RawValue) -> Result<Player, Fault> {
    let seat: SeatFields = lenient::object(json.get()).unwrap_or_default();
    let name = seat.name.required("name")?;
    if is_too_long(&name) {
        return Err(Fault::LongName);
    }
    let bot = match seat.bot.optional("bot")?.flatten() {
        Some(level) => Some(Level::named(&level).ok_or_else(|| Fault::UnknownBot(excerpt(&level)))?),
        None => None,
    };
    let style = seat.style.ok().filter(|_| bot == Some(Level::Mate));
    Ok(Player { name, bot, style, colour: seat.colour.ok(), edge: seat.edge.ok() })
}

fn seed(race: &RawValue) -> Option<String> {
    let race: StoredRace = lenient::object(race.get())?;
    race.seed.filter(|seed| race.version == Some(RACE_VERSION) && !is_too_long(seed))
}

/// Adds the steps up to the first that is malformed, illegal or one too many.
fn add_steps(record: &mut Record, steps: Option<&RawValue>) -> Result<(), Fault> {
    let steps =
        steps.and_then(|json| lenient::list(json.get(), MAX_STEPS)).ok_or(Fault::BadField("steps"))?;
    let mut malformed = None;
    for json in steps.items {
        match step_from_json(json) {
            Ok(step) => record.steps.push(step),
            Err(flaw) => {
                malformed = Some(flaw);
                break;
            }
        }
    }
    let replay = Replay::new(record.start, &record.steps).run(|_, _, _| ());
    let index = replay.steps_taken();
    let flaw = replay.refusal().map(Flaw::Illegal).or(malformed);
    record.steps.truncate(index);
    if steps.length > MAX_STEPS {
        return Err(Fault::TooManySteps);
    }
    match flaw {
        Some(flaw) => Err(Fault::Step { index, flaw }),
        None => Ok(()),
    }
}

/// Looks change nothing in the game, so one that makes no sense is passed over.
fn add_looks(record: &mut Record, looks: &RawValue) {
    lenient::for_each_item(looks.get(), |json| {
        if let Some(look) = next_look(record, json) {
            record.looks.push(look);
        }
    });
    record.forget_early_looks();
}

fn next_look(record: &Record, json: &RawValue) -> Option<Look> {
    let stored: StoredLook = lenient::object(json.get())?;
    let earliest = record.looks.last().map_or(0, |look| look.after);
    let after = stored.after.filter(|after| (earliest..=record.steps.len()).contains(after))?;
    Some(Look { after, seat: seat_of(record, stored.seat?)? })
}

/// As with looks, one that makes no sense is passed over.
fn add_changes(record: &mut Record, changes: &RawValue) {
    lenient::for_each_item(changes.get(), |json| {
        if let Some(change) = next_change(record, json) {
            record.changes.push(change);
        }
    });
    record.forget_early_changes();
}

fn next_change(record: &Record, json: &RawValue) -> Option<(usize, Change)> {
    let stored: StoredChange = lenient::object(json.get())?;
    let earliest = record.changes.last().map_or(0, |&(after, _)| after);
    let after = stored.after.filter(|after| (earliest..=record.steps.len()).contains(after))?;
    let change = match stored.what? {
        ChangeKind::Open => Change::CardsOpened,
        ChangeKind::Bot => Change::ToBot(seat_of(record, stored.seat?)?),
        ChangeKind::Person => Change::ToPerson(seat_of(record, stored.seat?)?),
        ChangeKind::Host => Change::ToHost(seat_of(record, stored.seat?)?),
        ChangeKind::Guest => Change::ToGuest(seat_of(record, stored.seat?)?),
        ChangeKind::Export => Change::Exported,
    };
    Some((after, change))
}

fn seat_of(record: &Record, index: usize) -> Option<Seat> {
    Seat::new(index).filter(|_| index < record.players.len())
}
