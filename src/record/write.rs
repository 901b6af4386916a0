//! Writing a record.

use serde_json::{Value, json};

use super::{FORMAT, Named, Player, Record, VERSION, step_to_json};

impl Record {
    /// The record as JSON. The steps come last, so that a text cut short still has a sound beginning.
    pub fn to_json(&self) -> String {
        let seats: Value = self.players.iter().map(seat).collect();
        let options = self.options();
        let options =
            json!({"reshuffle_last_card": options.reshuffle_last_card, "ghost_ship": options.ghost_ship});
        let mut text =
            format!(r#"{{"format":"{FORMAT}","version":{VERSION},"seats":{seats},"options":{options}"#);
        if let Some(id) = &self.id {
            text += &format!(r#","id":{}"#, Value::from(id.as_str()));
        }
        if !self.hints {
            text += r#","hints":false"#;
        }
        if !self.looks.is_empty() {
            let looks: Value = self
                .looks
                .iter()
                .map(|look| json!({"after": look.after, "seat": look.seat.index()}))
                .collect();
            text += &format!(r#","looks":{looks}"#);
        }
        let steps: Vec<_> = self.steps.iter().copied().map(step_to_json).collect();
        text + r#","steps":["# + &steps.join(",") + "]}"
    }
}

fn seat(player: &Player) -> Value {
    let fields = [
        ("name", Some(player.name.as_str())),
        ("bot", player.bot.map(Named::name)),
        ("colour", player.colour.map(Named::name)),
    ];
    fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}
