//! Reading a record, and replaying it to be sure that it keeps the rules.

use super::error::excerpt;
use super::json::Json;
use super::steps::{step_from_json, word};
use super::{
    Change, FORMAT, Fault, Flaw, Look, Named, Player, RACE_VERSION, Record, Refusal, VERSION, options,
};
use crate::rules::{Replay, Seat};

pub const MAX_BYTES: usize = 5_000_000;
pub const MAX_STEPS: usize = 100_000;
pub const MAX_LOOKS: usize = 10_000;
/// In characters, for a name and for an id.
pub const MAX_NAME: usize = 200;

const KEYS: [&str; 13] = [
    "format", "version", "seats", "options", "id", "hints", "hinted", "race", "to_beat", "seating", "looks",
    "changes", "steps",
];

/// A record's fields, in the order of [`KEYS`].
type Fields<'a> = [Json<'a>; KEYS.len()];

/// Reads a record whose every step is legal.
pub fn read(text: &str) -> Result<Record, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(salvage(Fault::TooLarge, &text[..text.floor_char_boundary(MAX_BYTES)]));
    }
    // Text that was pasted or stored has met no decoder to take its byte-order mark off.
    let text = text.trim_start_matches('\u{feff}');
    Json::check(text)
        .map_err(|error| salvage(Fault::NotJson { line: error.line(), column: error.column() }, text))?;
    let fields @ [format, version, ..] = Json::new(text).pick(KEYS);
    check_format(format)?;
    check_version(version)?;
    from_fields(fields)
}

/// Refuses a damaged text, and offers the game in it up to the first step that is not sound.
pub(super) fn salvage(fault: Fault, text: &str) -> Refusal {
    let json = Json::new(text);
    let mut fields = json.pick(KEYS);
    for (field, key) in fields.iter_mut().zip(KEYS).filter(|(field, _)| field.is_missing()) {
        *field = json.search(key);
    }
    // A lost format or version does no harm, but with other seats or options it would be another game.
    let [_, version, seats, options, ..] = fields;
    let is_newer = matches!(check_version(version), Err(Fault::NewerVersion(_)));
    if is_newer || seats.is_damaged() || options.is_damaged() {
        return fault.into();
    }
    match from_fields(fields) {
        Ok(record) => Refusal::offering(fault, record),
        Err(refusal) => Refusal { fault, ..refusal },
    }
}

fn check_format(format: Json) -> Result<(), Fault> {
    if format.text().as_deref() == Some(FORMAT) { Ok(()) } else { Err(Fault::NotARecord) }
}

fn check_version(version: Json) -> Result<(), Fault> {
    match version.number() {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(Fault::NewerVersion(version)),
        _ => Err(Fault::BadField("version")),
    }
}

fn from_fields(
    [_, _, seats, options, id, hints, hinted, race, to_beat, seating, looks, changes, steps]: Fields,
) -> Result<Record, Refusal> {
    let mut record = set_up(seats, options)?;
    record.id = id.text().filter(|id| !is_too_long(id));
    record.hints = hints.boolean() != Some(false);
    record.hinted = hinted.boolean() == Some(true);
    let [version, seed] = race.pick(["version", "seed"]);
    record.seed = seed.text().filter(|seed| version.number() == Some(RACE_VERSION) && !is_too_long(seed));
    record.to_beat = to_beat.signed();
    record.seating = word(seating).unwrap_or_default();
    let replayed = add_steps(&mut record, steps);
    add_looks(&mut record, looks);
    add_changes(&mut record, changes);
    match replayed {
        Ok(()) => Ok(record),
        Err(fault) => Err(Refusal::offering(fault, record)),
    }
}

fn set_up(seats: Json, options: Json) -> Result<Record, Fault> {
    if !seats.is_list() {
        return Err(Fault::BadField("seats"));
    }
    let (mut players, mut count) = (Vec::new(), 0);
    for seat in seats.items() {
        players.push(player(seat)?);
        players.truncate(Seat::MOST + 1);
        count += 1;
    }
    Record::new(players, options::read(options, count)?).ok_or(Fault::SeatCount(count))
}

fn is_too_long(name: &str) -> bool {
    name.chars().nth(MAX_NAME).is_some()
}

fn player(json: Json) -> Result<Player, Fault> {
    let [name, bot, colour, edge] = json.pick(["name", "bot", "colour", "edge"]);
    let name = name.text().ok_or(Fault::BadField("name"))?;
    if is_too_long(&name) {
        return Err(Fault::LongName);
    }
    let bot = match bot.text() {
        Some(level) => Some(Named::named(&level).ok_or_else(|| Fault::UnknownBot(excerpt(level.chars())))?),
        None if bot.is_missing_or_null() => None,
        None => return Err(Fault::BadField("bot")),
    };
    Ok(Player { name, bot, colour: word(colour), edge: word(edge) })
}

/// Adds the steps up to the first that is malformed, illegal or one too many.
fn add_steps(record: &mut Record, steps: Json) -> Result<(), Fault> {
    if !steps.is_list() {
        return Err(Fault::BadField("steps"));
    }
    let mut items = steps.items();
    let mut flaw = None;
    for json in items.by_ref().take(MAX_STEPS) {
        if flaw.is_none() {
            flaw = step_from_json(json).map(|step| record.steps.push(step)).err();
        }
    }
    let replay = Replay::new(record.start, &record.steps).run(&mut |_, _, _| ());
    let (index, flaw) = (replay.steps_taken(), replay.refusal().map(Flaw::Illegal).or(flaw));
    record.steps.truncate(index);
    if items.next().is_some() {
        return Err(Fault::TooManySteps);
    }
    flaw.map_or(Ok(()), |flaw| Err(Fault::Step { index, flaw }))
}

/// Looks change nothing in the game, so one that makes no sense is passed over.
fn add_looks(record: &mut Record, looks: Json) {
    for [after, seat] in looks.items().map(|look| look.pick(["after", "seat"])) {
        let earliest = record.looks.last().map_or(0, |look| look.after);
        let after = after.number().filter(|after| (earliest..=record.steps.len()).contains(after));
        let seat = seat.number().filter(|&seat| seat < record.players.len()).and_then(Seat::new);
        record.looks.extend(after.zip(seat).map(|(after, seat)| Look { after, seat }));
    }
    record.forget_early_looks();
}

/// As with looks, one that makes no sense is passed over.
fn add_changes(record: &mut Record, changes: Json) {
    for [after, what, seat] in changes.items().map(|change| change.pick(["after", "what", "seat"])) {
        let earliest = record.changes.last().map_or(0, |&(after, _)| after);
        let after = after.number().filter(|after| (earliest..=record.steps.len()).contains(after));
        let seat = seat.number().filter(|&seat| seat < record.players.len()).and_then(Seat::new);
        let change = match what.text().as_deref() {
            Some("open") => Some(Change::CardsOpened),
            Some("bot") => seat.map(Change::ToBot),
            Some("person") => seat.map(Change::ToPerson),
            _ => None,
        };
        record.changes.extend(after.zip(change));
    }
    record.changes.drain(..record.changes.len().saturating_sub(MAX_LOOKS));
}
