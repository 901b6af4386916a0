//! Reading a record, and replaying it to be sure that it keeps the rules.

use serde_json::Value;

use super::error::excerpt;
use super::steps::{number, step_from_json, word};
use super::{FORMAT, Fault, Flaw, Look, Player, Record, Refusal, VERSION};
use crate::rules::{Options, Seat};

pub const MAX_BYTES: usize = 5_000_000;
pub const MAX_STEPS: usize = 100_000;
pub const MAX_LOOKS: usize = 10_000;
/// In characters, for a name and for an id.
pub const MAX_NAME: usize = 200;

/// Reads a record whose every step is legal.
pub fn read(text: &str) -> Result<Record, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    // Text that was pasted or stored has met no decoder to take its byte-order mark off.
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(json) => from_json(&json),
        Err(error) => {
            let (line, column) = (error.line(), error.column());
            Err(Refusal { fault: Fault::NotJson { line, column }, sound_part: before(text, line, column) })
        }
    }
}

/// The record that is left if broken JSON is closed after its last whole step.
fn before(text: &str, line: usize, column: usize) -> Option<Box<Record>> {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let sound = &text[..text.floor_char_boundary(start + column)];
    // The last brace may be an inner one, of a reward, or one that the damage brought.
    sound.rmatch_indices('}').take(3).find_map(|(end, _)| {
        let json = serde_json::from_str(&format!("{}]}}", &sound[..=end])).ok()?;
        from_json(&json).map_or_else(|refusal| refusal.sound_part, |record| Some(Box::new(record)))
    })
}

fn from_json(json: &Value) -> Result<Record, Refusal> {
    let mut record = heading(json)?;
    let steps = json["steps"].as_array().ok_or(Fault::BadField("steps"))?;
    if steps.len() > MAX_STEPS {
        return Err(Fault::TooManySteps.into());
    }
    let mut game = record.start;
    let replayed = steps.iter().try_for_each(|json| {
        let step = step_from_json(json)?;
        game.apply(step).map_err(Flaw::Illegal)?;
        record.steps.push(step);
        Ok(())
    });
    let index = record.steps.len();
    record.looks = looks(&json["looks"], &record);
    record.forget_early_looks();
    match replayed {
        Ok(()) => Ok(record),
        Err(flaw) => Err(Refusal {
            fault: Fault::Step { index, flaw },
            sound_part: (index > 0).then(|| Box::new(record)),
        }),
    }
}

/// All but the steps.
fn heading(json: &Value) -> Result<Record, Fault> {
    if json["format"] != FORMAT {
        return Err(Fault::NotARecord);
    }
    match json["version"].as_u64() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Fault::NewerVersion(version)),
        _ => return Err(Fault::BadField("version")),
    }
    let seats = json["seats"].as_array().ok_or(Fault::BadField("seats"))?;
    let players = seats.iter().map(player).collect::<Result<_, _>>()?;
    let mut record = Record::new(players, options(&json["options"])?).ok_or(Fault::SeatCount(seats.len()))?;
    record.id = json["id"].as_str().filter(|id| id.chars().nth(MAX_NAME).is_none()).map(str::to_owned);
    record.hints = json["hints"] != false;
    Ok(record)
}

fn player(json: &Value) -> Result<Player, Fault> {
    let name = json["name"].as_str().ok_or(Fault::BadField("name"))?;
    if name.chars().nth(MAX_NAME).is_some() {
        return Err(Fault::LongName);
    }
    let bot = match &json["bot"] {
        Value::Null => None,
        bot @ Value::String(level) => Some(word(bot).ok_or_else(|| Fault::UnknownBot(excerpt(level)))?),
        _ => return Err(Fault::BadField("bot")),
    };
    Ok(Player { name: name.to_owned(), bot, colour: word(&json["colour"]) })
}

fn options(json: &Value) -> Result<Options, Fault> {
    let mut options = Options::default();
    if json.is_null() {
        return Ok(options);
    }
    for (key, value) in json.as_object().ok_or(Fault::BadField("options"))? {
        let (name, option) = match key.as_str() {
            "reshuffle_last_card" => ("reshuffle_last_card", &mut options.reshuffle_last_card),
            "ghost_ship" => ("ghost_ship", &mut options.ghost_ship),
            _ => return Err(Fault::UnknownOption(excerpt(key))),
        };
        *option = value.as_bool().ok_or(Fault::BadField(name))?;
    }
    Ok(options)
}

/// Looks change nothing in the game, so one that makes no sense is passed over.
fn looks(json: &Value, record: &Record) -> Vec<Look> {
    let mut earliest = 0;
    let look = |json: &Value| {
        let seat = number(&json["seat"]).filter(|&seat| seat < record.players.len()).and_then(Seat::new)?;
        let after = number(&json["after"]).filter(|after| (earliest..=record.steps.len()).contains(after))?;
        earliest = after;
        Some(Look { after, seat })
    };
    json.as_array().into_iter().flatten().filter_map(look).collect()
}
