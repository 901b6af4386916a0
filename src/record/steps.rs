//! One step as JSON, both ways.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::error::{excerpt, excerpt_of_json};
use super::{Flaw, Named, lenient, to_json};
use crate::rules::{Card, Die, Face, Hold, Loot, Seat, Space, Split, Step, Treasure};

/// A step in the record's own words and numbers.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredStep {
    Captain(usize),
    Draw(String),
    Roll([u8; 2]),
    Morning(u8),
    Play(String),
    Sail(usize),
    Attack(usize),
    Powder([u8; Hold::ALL.len()]),
    Die(String),
    Sabre(bool),
    Loot(#[serde(deserialize_with = "loot")] StoredLoot),
    Grab(String),
    Dump(usize),
    Pay([u8; Hold::ALL.len()]),
    Find(String),
}

/// The keys of [`StoredStep`]. A step with any other comes from a newer version.
const KEYS: [&str; 15] = [
    "captain", "draw", "roll", "morning", "play", "sail", "attack", "powder", "die", "sabre", "loot", "grab",
    "dump", "pay", "find",
];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredLoot {
    Hold(usize),
    Power(String),
    Give(String),
    Hidden,
    Nothing,
}

/// A word, or an object whose one key may be repeated, as a step's may.
fn loot<'de, D: Deserializer<'de>>(input: D) -> Result<StoredLoot, D::Error> {
    let json = <&RawValue>::deserialize(input)?;
    let loot = match lenient::only_field(json) {
        Some((key, value)) => lenient::variant(&key, value),
        None => lenient::value(json),
    };
    loot.ok_or_else(|| D::Error::custom("not a reward"))
}

pub fn step_to_json(step: Step) -> String {
    to_json(&StoredStep::from(step))
}

/// A JSON list of steps, unchecked.
pub(crate) fn read_steps(json: &str) -> Option<Vec<Step>> {
    let steps: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    steps.into_iter().map(|step| step_from_json(step).ok()).collect()
}

pub(super) fn step_from_json(json: &RawValue) -> Result<Step, Flaw> {
    let (key, value) = lenient::only_field(json).ok_or(Flaw::NotAStep)?;
    if !KEYS.contains(&key.as_str()) {
        return Err(Flaw::Unknown(excerpt(&key)));
    }
    let step = lenient::variant(&key, value).and_then(StoredStep::into_step);
    step.ok_or_else(|| Flaw::BadValue(excerpt_of_json(json)))
}

impl From<Step> for StoredStep {
    fn from(step: Step) -> Self {
        let tokens = |split: Split| Hold::ALL.map(|hold| split.from(hold));
        match step {
            Step::Captain(seat) => Self::Captain(seat.index()),
            Step::Draw(card) => Self::Draw(card.name()),
            Step::Roll(dice) => Self::Roll(dice.map(Die::pips)),
            Step::Morning(die) => Self::Morning(die.pips()),
            Step::Play(card) => Self::Play(card.name()),
            Step::Sail(space) => Self::Sail(space.index()),
            Step::Attack(ship) => Self::Attack(ship.index()),
            Step::Powder(split) => Self::Powder(tokens(split)),
            Step::Die(face) => Self::Die(face.name().into()),
            Step::Sabre(again) => Self::Sabre(again),
            Step::Loot(Loot::Hold(hold)) => Self::Loot(StoredLoot::Hold(hold.index())),
            Step::Loot(Loot::Power(power)) => Self::Loot(StoredLoot::Power(power.name().into())),
            Step::Loot(Loot::Give(curse)) => Self::Loot(StoredLoot::Give(curse.name().into())),
            Step::Loot(Loot::Hidden) => Self::Loot(StoredLoot::Hidden),
            Step::Loot(Loot::Nothing) => Self::Loot(StoredLoot::Nothing),
            Step::Grab(card) => Self::Grab(card.name().into()),
            Step::Dump(hold) => Self::Dump(hold.index()),
            Step::Pay(split) => Self::Pay(tokens(split)),
            Step::Find(card) => Self::Find(card.name().into()),
        }
    }
}

impl StoredStep {
    /// `None` if it has a word or a number that the game does not.
    fn into_step(self) -> Option<Step> {
        let die = |pips: u8| Die::new(pips.into());
        Some(match self {
            Self::Captain(seat) => Step::Captain(Seat::new(seat)?),
            Self::Draw(card) => Step::Draw(Card::named(&card)?),
            Self::Roll([one, other]) => Step::Roll([die(one)?, die(other)?]),
            Self::Morning(pips) => Step::Morning(die(pips)?),
            Self::Play(card) => Step::Play(Card::named(&card)?),
            Self::Sail(space) => Step::Sail(Space::new(space)?),
            Self::Attack(ship) => Step::Attack(Seat::new(ship)?),
            Self::Powder(tokens) => Step::Powder(Split::new(tokens)),
            Self::Die(face) => Step::Die(Face::named(&face)?),
            Self::Sabre(again) => Step::Sabre(again),
            Self::Loot(StoredLoot::Hold(hold)) => Step::Loot(Loot::Hold(Hold::new(hold)?)),
            Self::Loot(StoredLoot::Power(power)) => Step::Loot(Loot::Power(Treasure::named(&power)?)),
            Self::Loot(StoredLoot::Give(curse)) => Step::Loot(Loot::Give(Treasure::named(&curse)?)),
            Self::Loot(StoredLoot::Hidden) => Step::Loot(Loot::Hidden),
            Self::Loot(StoredLoot::Nothing) => Step::Loot(Loot::Nothing),
            Self::Grab(card) => Step::Grab(Treasure::named(&card)?),
            Self::Dump(hold) => Step::Dump(Hold::new(hold)?),
            Self::Pay(tokens) => Step::Pay(Split::new(tokens)),
            Self::Find(card) => Step::Find(Treasure::named(&card)?),
        })
    }
}
