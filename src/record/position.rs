//! The position that a record leads to, as JSON for other programs. It shows every secret.

use serde_json::{Value, json};

use super::Named;
use crate::rules::{Awaiting, Card, Game, Hold, Seat, Space};

pub fn position(game: &Game) -> Value {
    let race = game.race();
    json!({
        "round": race.round,
        "captain": (race.awaiting != Awaiting::Captain).then_some(race.captain.index()),
        "awaiting": race.awaiting.name(),
        "actor": race.actor().map(Seat::index),
        "lairs": race.lairs.iter().map(Space::index).collect::<Value>(),
        "winners": game.winners().iter().map(Seat::index).collect::<Value>(),
        "ships": race.ships().iter().map(|seat| ship(game, seat)).collect::<Value>(),
    })
}

fn ship(game: &Game, seat: Seat) -> Value {
    let (ship, secrets) = (&game.race()[seat], game.secrets(seat));
    json!({
        "space": ship.place.space.index(),
        "lap": ship.place.lap,
        "holds": Hold::ALL.map(|hold| ship.holds.get(hold).map(|cargo| (cargo.good().name(), cargo.count()))),
        "treasures": ship.powers.iter().chain(secrets.stash.iter()).map(Named::name).collect::<Value>(),
        "hand": secrets.hand.iter().map(Card::name).collect::<Value>(),
        "score": (!game.race().is_ghost(seat)).then(|| game.score(seat).total()),
    })
}
