//! Putting a number on a position between two turns.

use super::Navigator;
use crate::rules::{Good, Race, Seat, Secrets};

/// Says how good a position is for one seat, from what that seat knows.
pub trait Judge {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32;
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

/// It knows its chances, but would rather be in front with gold aboard than wait for its moment.
pub struct Mate<'a>(pub Navigator<'a>);

impl Judge for Mate<'_> {
    /// In the logarithm of the odds, so that it is as impatient when far ahead or behind as in a close race.
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let chance = self.0.worth(race, seat, own).clamp(0.002, 0.998);
        let gold = f32::from(race[seat].holds.total(Good::Gold));
        (chance / (1.0 - chance)).ln() + 0.18 * gold - 0.15 * race.to_go(seat) as f32
    }
}
