//! Putting a number on a position between two turns.

use crate::rules::{Good, Race, Seat, Secrets};

/// Says how good a position is for one seat, from what that seat knows.
pub trait Judge {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32;
}

/// The deckhand's judge: it counts its own points, spaces and stores, and ignores the rivals.
pub struct OwnProgress;

impl Judge for OwnProgress {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let ship = &race[seat];
        let points = (race.visible_score(seat) + own.stash.points()) as f32;
        let stores = |good, enough: u8| f32::from(ship.holds.total(good).min(enough));
        let prospects = -0.7 * race.to_go(seat) as f32
            + 0.6 * stores(Good::Food, 7)
            + 0.25 * stores(Good::Powder, 6)
            + 2.5 * ship.powers.len() as f32;
        points + prospects
    }
}
