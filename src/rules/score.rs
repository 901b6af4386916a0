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

    pub fn riches(&self) -> Treasures {
        self.treasures.minus(self.curses())
    }

    pub fn curses(&self) -> Treasures {
        self.treasures.curses()
    }

    /// Greater is better: the total, then who is furthest along.
    pub fn merit(&self) -> (i32, i32) {
        (self.total(), -self.to_go)
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The best first, and level ones by seat.
    pub standings: Vec<Standing>,
    pub winners: Seats,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Players who are level in points and on the track share one.
    pub rank: usize,
    pub score: Score,
}

impl Standing {
    /// The best first, and level ones as they are given.
    pub fn ranked(scores: &[(Seat, Score)]) -> Vec<Self> {
        let mut standings: Vec<Self> = Vec::new();
        for &(seat, score) in scores {
            let rank = 1 + scores.iter().filter(|(_, other)| other.merit() > score.merit()).count();
            standings.push(Self { seat, rank, score });
        }
        standings.sort_by_key(|standing| standing.rank);
        standings
    }
}

/// How a tie for the win was settled; or else, who ended the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Shared,
    /// The `level` players have the winner's points, and are not as far along.
    TieBroken {
        winner: Seat,
        level: Seats,
    },
    FirstHome {
        seat: Seat,
        round: u16,
    },
}

impl Game {
    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let race = &self.race;
        let winners = self.winners();
        let winner = winners.iter().next()?;
        let scores: Vec<_> = race.players().iter().map(|seat| (seat, self.score(seat))).collect();
        let standings = Standing::ranked(&scores);
        let others = race.players().without(winner).iter();
        let level: Seats =
            others.filter(|&seat| self.score(seat).total() == self.score(winner).total()).collect();
        let verdict = if winners.len() > 1 {
            Verdict::Shared
        } else if !level.is_empty() {
            Verdict::TieBroken { winner, level }
        } else {
            let home = race.turn_order().find(|&seat| race[seat].place.is_finish());
            Verdict::FirstHome { seat: home.unwrap_or(winner), round: race.round }
        };
        Some(Outcome { standings, winners, verdict })
    }

    /// What `seat` would score now, hidden cards included.
    pub fn score(&self, seat: Seat) -> Score {
        let ship = &self.race[seat];
        Score {
            space: self.race.points(seat),
            gold: ship.holds.total(Good::Gold).into(),
            treasures: self.secrets(seat).stash,
            to_go: self.race.to_go(seat),
        }
    }

    /// Who would win if the game ended now.
    pub fn leaders(&self) -> Seats {
        let players = self.race.players().iter();
        let best = players.clone().map(|seat| self.score(seat).merit()).max();
        players.filter(|&seat| Some(self.score(seat).merit()) == best).collect()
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
