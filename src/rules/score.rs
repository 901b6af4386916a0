//! The final reckoning.

use super::{Game, Good, Seat, Seats, Treasures};

/// What a player's score is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub space: i32,
    pub gold: i32,
    pub treasures: Treasures,
    /// The spaces left to the finish, which break a tie.
    pub to_go: i32,
}

impl Score {
    pub fn total(&self) -> i32 {
        self.space + self.gold + self.treasures.points()
    }

    /// Greater is better: the total, then who is furthest along.
    pub fn standing(&self) -> (i32, i32) {
        (self.total(), -self.to_go)
    }
}

impl Game {
    /// What `seat` would score now, hidden cards included.
    pub fn score(&self, seat: Seat) -> Score {
        let ship = &self.race[seat];
        Score {
            space: ship.place.points(),
            gold: ship.holds.total(Good::Gold).into(),
            treasures: self.secrets(seat).stash,
            to_go: ship.place.to_go(),
        }
    }

    /// Who would win if the game ended now.
    pub fn leaders(&self) -> Seats {
        let players = self.race.players().iter();
        let best = players.clone().map(|seat| self.score(seat).standing()).max();
        players.filter(|&seat| Some(self.score(seat).standing()) == best).collect()
    }

    /// Nobody until the game is over.
    pub fn winners(&self) -> Seats {
        if self.race.is_over() { self.leaders() } else { Seats::NONE }
    }

    /// The part of the win that falls to `seat` if the game ends now: a shared win is split.
    pub fn share_of_win(&self, seat: Seat) -> f32 {
        let leaders = self.leaders();
        f32::from(u8::from(leaders.contains(seat))) / leaders.len() as f32
    }
}
