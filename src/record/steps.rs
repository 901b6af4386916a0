//! One step as JSON, both ways.

use serde_json::Value;

use super::error::excerpt;
use super::{Flaw, Named};
use crate::rules::{Card, Die, Face, Hold, Loot, Seat, Space, Split, Step, Treasure};

/// A step's JSON. Every name in it is plain ASCII, so nothing needs escaping.
pub fn step_to_json(step: Step) -> String {
    let word = |name: &str| format!("\"{name}\"");
    let list = |numbers: &[u8]| Value::from(numbers).to_string();
    let (key, value) = match step {
        Step::Captain(seat) => ("captain", seat.index().to_string()),
        Step::Draw(card) => ("draw", word(&card.name())),
        Step::Roll(dice) => ("roll", list(&dice.map(Die::pips))),
        Step::Morning(die) => ("morning", die.pips().to_string()),
        Step::Play(card) => ("play", word(&card.name())),
        Step::Sail(space) => ("sail", space.index().to_string()),
        Step::Attack(ship) => ("attack", ship.index().to_string()),
        Step::Powder(split) => ("powder", list(&Hold::ALL.map(|hold| split.from(hold)))),
        Step::Die(face) => ("die", word(face.name())),
        Step::Sabre(again) => ("sabre", again.to_string()),
        Step::Loot(Loot::Hold(hold)) => ("loot", pair("hold", &hold.index().to_string())),
        Step::Loot(Loot::Power(power)) => ("loot", pair("power", &word(power.name()))),
        Step::Loot(Loot::Give(curse)) => ("loot", pair("give", &word(curse.name()))),
        Step::Loot(Loot::Hidden) => ("loot", word("hidden")),
        Step::Loot(Loot::Nothing) => ("loot", word("nothing")),
        Step::Grab(card) => ("grab", word(card.name())),
        Step::Dump(hold) => ("dump", hold.index().to_string()),
        Step::Pay(split) => ("pay", list(&Hold::ALL.map(|hold| split.from(hold)))),
        Step::Find(card) => ("find", word(card.name())),
    };
    pair(key, &value)
}

fn pair(key: &str, json: &str) -> String {
    format!("{{\"{key}\":{json}}}")
}

/// A JSON list of steps, unchecked.
pub(crate) fn read_steps(json: &str) -> Option<Vec<Step>> {
    serde_json::from_str::<Value>(json)
        .ok()?
        .as_array()?
        .iter()
        .map(|step| step_from_json(step).ok())
        .collect()
}

pub(super) fn step_from_json(json: &Value) -> Result<Step, Flaw> {
    let (key, value) = only_field(json).ok_or(Flaw::NotAStep)?;
    let card = || Card::named(value.as_str()?);
    let step = match key {
        "captain" => number(value).and_then(Seat::new).map(Step::Captain),
        "draw" => card().map(Step::Draw),
        "roll" => array(value, Die::new).map(Step::Roll),
        "morning" => number(value).and_then(Die::new).map(Step::Morning),
        "play" => card().map(Step::Play),
        "sail" => number(value).and_then(Space::new).map(Step::Sail),
        "attack" => number(value).and_then(Seat::new).map(Step::Attack),
        "powder" => split(value).map(Step::Powder),
        "die" => word::<Face>(value).map(Step::Die),
        "sabre" => value.as_bool().map(Step::Sabre),
        "loot" => loot(value).map(Step::Loot),
        "grab" => word::<Treasure>(value).map(Step::Grab),
        "dump" => number(value).and_then(Hold::new).map(Step::Dump),
        "pay" => split(value).map(Step::Pay),
        "find" => word::<Treasure>(value).map(Step::Find),
        _ => return Err(Flaw::Unknown(excerpt(key))),
    };
    step.ok_or_else(|| Flaw::BadValue(excerpt(&json.to_string())))
}

fn loot(value: &Value) -> Option<Loot> {
    match (value.as_str(), only_field(value)) {
        (Some("hidden"), _) => Some(Loot::Hidden),
        (Some("nothing"), _) => Some(Loot::Nothing),
        (_, Some(("hold", hold))) => Hold::new(number(hold)?).map(Loot::Hold),
        (_, Some(("power", power))) => word(power).map(Loot::Power),
        (_, Some(("give", curse))) => word(curse).map(Loot::Give),
        _ => None,
    }
}

fn split(value: &Value) -> Option<Split> {
    array(value, |tokens| u8::try_from(tokens).ok()).map(Split::new)
}

fn only_field(value: &Value) -> Option<(&str, &Value)> {
    let fields = value.as_object().filter(|fields| fields.len() == 1)?;
    fields.iter().next().map(|(key, value)| (key.as_str(), value))
}

pub(super) fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

pub(super) fn word<T: Named>(value: &Value) -> Option<T> {
    T::named(value.as_str()?)
}

fn array<T, const N: usize>(value: &Value, item: fn(usize) -> Option<T>) -> Option<[T; N]> {
    let items: Option<Vec<T>> = value.as_array()?.iter().map(|value| item(number(value)?)).collect();
    items?.try_into().ok()
}
