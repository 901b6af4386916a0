//! Putting a number on a position between two turns.

use crate::rules::{Battle, Good, Race, Seat, Secrets};

/// Says how good a position is for one seat, from what that seat knows.
pub trait Judge {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32;

    /// What its own part in a battle is worth to `seat`, whatever comes of it.
    fn relish(&self, _battle: &Battle, _seat: Seat) -> f32 {
        0.0
    }
}

/// It minds only its own ship, thinks too much of gold, and too little of tomorrow's food.
pub struct Deckhand;

impl Judge for Deckhand {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let ship = &race[seat];
        let points = (race.visible_score(seat) + own.stash.points()) as f32;
        let stores = |good, enough: u8| f32::from(ship.holds.total(good).min(enough));
        let prospects = -0.7 * race.to_go(seat) as f32
            + 0.6 * stores(Good::Gold, u8::MAX)
            + 0.2 * stores(Good::Food, 7)
            + 0.25 * stores(Good::Powder, 6)
            + 2.5 * ship.powers.len() as f32;
        points + prospects
    }
}
