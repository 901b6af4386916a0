//! The position that a record leads to, for other programs. It shows every secret.

use serde::Serialize;

use super::Named;
use crate::rules::{Awaiting, Card, Game, Hold, Seat, Space};

#[derive(Serialize)]
pub struct Position {
    round: u16,
    captain: Option<usize>,
    awaiting: Option<&'static str>,
    actor: Option<usize>,
    lairs: Vec<usize>,
    winners: Vec<usize>,
    ships: Vec<ShipPosition>,
}

#[derive(Serialize)]
struct ShipPosition {
    space: usize,
    lap: i32,
    /// The good in each, and how much of it.
    holds: [Option<(&'static str, u8)>; Hold::ALL.len()],
    treasures: Vec<&'static str>,
    hand: Vec<String>,
    score: Option<i32>,
}

pub fn position(game: &Game) -> Position {
    let race = game.race();
    Position {
        round: race.round,
        captain: (race.awaiting != Awaiting::Captain).then_some(race.captain.index()),
        awaiting: race.awaiting.name(),
        actor: race.actor().map(Seat::index),
        lairs: race.lairs.iter().map(Space::index).collect(),
        winners: game.winners().iter().map(Seat::index).collect(),
        ships: race.ships().iter().map(|seat| ship(game, seat)).collect(),
    }
}

fn ship(game: &Game, seat: Seat) -> ShipPosition {
    let ship = &game.race()[seat];
    let secrets = game.secrets(seat);
    ShipPosition {
        space: ship.place.space.index(),
        lap: ship.place.lap.into(),
        holds: Hold::ALL.map(|hold| ship.holds.get(hold).map(|cargo| (cargo.good().name(), cargo.count()))),
        treasures: ship.powers.iter().chain(secrets.stash.iter()).map(Named::name).collect(),
        hand: secrets.hand.iter().map(Card::name).collect(),
        score: (!game.race().is_ghost(seat)).then(|| game.score(seat).total()),
    }
}
