//! One step as JSON, both ways.

use super::error::excerpt;
use super::json::{Json, list};
use super::{Flaw, Named};
use crate::rules::{Card, Die, Face, Hold, Loot, Seat, Space, Split, Step, Treasure};

/// A step's JSON. Every name in it is plain ASCII, so nothing needs escaping.
pub fn step_to_json(step: Step) -> String {
    let word = |name: &str| format!("\"{name}\"");
    let list = |numbers: &[u8]| list(numbers.iter().map(u8::to_string));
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
    Json::check(json).ok()?;
    let json = Json::new(json);
    json.is_list().then(|| json.items().map(|step| step_from_json(step).ok()).collect())?
}

pub(super) fn step_from_json(json: Json) -> Result<Step, Flaw> {
    let (key, value) = json.only_field().ok_or(Flaw::NotAStep)?;
    let card = || Card::named(&value.text()?);
    let step = match key.as_str() {
        "captain" => value.number().and_then(Seat::new).map(Step::Captain),
        "draw" => card().map(Step::Draw),
        "roll" => array(value, Die::new).map(Step::Roll),
        "morning" => value.number().and_then(Die::new).map(Step::Morning),
        "play" => card().map(Step::Play),
        "sail" => value.number().and_then(Space::new).map(Step::Sail),
        "attack" => value.number().and_then(Seat::new).map(Step::Attack),
        "powder" => split(value).map(Step::Powder),
        "die" => word::<Face>(value).map(Step::Die),
        "sabre" => value.boolean().map(Step::Sabre),
        "loot" => loot(value).map(Step::Loot),
        "grab" => word::<Treasure>(value).map(Step::Grab),
        "dump" => value.number().and_then(Hold::new).map(Step::Dump),
        "pay" => split(value).map(Step::Pay),
        "find" => word::<Treasure>(value).map(Step::Find),
        _ => return Err(Flaw::Unknown(excerpt(key.chars()))),
    };
    step.ok_or_else(|| Flaw::BadValue(excerpt(json.compact())))
}

fn loot(value: Json) -> Option<Loot> {
    match value.text().as_deref() {
        Some("hidden") => return Some(Loot::Hidden),
        Some("nothing") => return Some(Loot::Nothing),
        _ => {}
    }
    let (key, value) = value.only_field()?;
    match key.as_str() {
        "hold" => Hold::new(value.number()?).map(Loot::Hold),
        "power" => word(value).map(Loot::Power),
        "give" => word(value).map(Loot::Give),
        _ => None,
    }
}

fn split(value: Json) -> Option<Split> {
    array(value, |tokens| u8::try_from(tokens).ok()).map(Split::new)
}

pub(super) fn word<T: Named>(value: Json) -> Option<T> {
    T::named(&value.text()?)
}

fn array<T, const N: usize>(value: Json, item: fn(usize) -> Option<T>) -> Option<[T; N]> {
    let items: Option<Vec<T>> = value.items().take(N + 1).map(|value| item(value.number()?)).collect();
    items?.try_into().ok()
}
