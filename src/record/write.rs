//! Writing a record.

use super::json::{list, quoted};
use super::{
    Change, FORMAT, Look, Named, Player, RACE_VERSION, Record, Seating, VERSION, options, step_to_json,
};

impl Record {
    /// The record as JSON. The steps come last, so that a text cut short still has a sound beginning.
    pub fn to_json(&self) -> String {
        let seats = list(self.players.iter().map(seat));
        let options = options::to_json(self.options(), self.players.len());
        let mut text =
            format!(r#"{{"format":"{FORMAT}","version":{VERSION},"seats":{seats},"options":{options}"#);
        if let Some(id) = &self.id {
            text += &field("id", &quoted(id));
        }
        if !self.hints {
            text += &field("hints", "false");
        }
        if self.hinted {
            text += &field("hinted", "true");
        }
        if let Some(seed) = &self.seed {
            text += &field("race", &format!(r#"{{"version":{RACE_VERSION},"seed":{}}}"#, quoted(seed)));
        }
        if let Some(score) = self.to_beat {
            text += &field("to_beat", &score.to_string());
        }
        if self.seating != Seating::Pass {
            text += &field("seating", &quoted(self.seating.name()));
        }
        if !self.changes.is_empty() {
            text += &field("changes", &list(self.changes.iter().map(change)));
        }
        if !self.looks.is_empty() {
            text += &field("looks", &list(self.looks.iter().map(look)));
        }
        text + &field("steps", &list(self.steps.iter().copied().map(step_to_json))) + "}"
    }
}

/// A field that follows another.
pub(super) fn field(key: &str, json: &str) -> String {
    format!(r#","{key}":{json}"#)
}

fn seat(Player { name, bot, colour, edge }: &Player) -> String {
    let optional = |key, word: Option<&str>| word.map(|word| field(key, &quoted(word))).unwrap_or_default();
    let (bot, colour) = (optional("bot", bot.map(Named::name)), optional("colour", colour.map(Named::name)));
    format!(r#"{{"name":{}{bot}{colour}{}}}"#, quoted(name), optional("edge", edge.map(Named::name)))
}

fn look(Look { after, seat }: &Look) -> String {
    format!(r#"{{"after":{after},"seat":{}}}"#, seat.index())
}

fn change(&(after, change): &(usize, Change)) -> String {
    let (what, seat) = match change {
        Change::CardsOpened => ("open", None),
        Change::ToBot(seat) => ("bot", Some(seat)),
        Change::ToPerson(seat) => ("person", Some(seat)),
    };
    let seat = seat.map(|seat| field("seat", &seat.index().to_string())).unwrap_or_default();
    format!(r#"{{"after":{after},"what":"{what}"{seat}}}"#)
}
