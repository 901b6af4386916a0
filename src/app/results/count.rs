//! The ending, counted up: places, then gold, then each treasure as it is turned over, last place first.

use crate::rules::{Outcome, Score, Seat, Seats, Standing, Treasure, Treasures};

/// One line of the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Places,
    Gold,
    Treasure(Seat, Treasure),
}

pub(super) struct Count {
    /// By seat.
    scores: Vec<(Seat, Score)>,
    lines: Vec<Counted>,
    /// The line on show.
    at: usize,
    people: Seats,
}

/// The count so far. No treasure that is still face down is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub line: usize,
    pub counted: Counted,
    /// The best first, each with its treasures that are face down.
    pub rows: Vec<(Standing, usize)>,
    /// The person who is to turn over a treasure.
    pub turner: Option<Seat>,
}

impl Count {
    pub fn new(outcome: &Outcome, players: Seats, people: Seats) -> Self {
        let score = |seat| outcome.standings.iter().find(|it| it.seat == seat).map(|it| (seat, it.score));
        let scores = players.iter().filter_map(score).collect();
        let mut count = Self { scores, lines: vec![Counted::Places, Counted::Gold], at: 0, people };
        for Standing { seat, .. } in count.standings_after(1).into_iter().rev() {
            let treasures = count.scores[seat.index()].1.treasures.iter();
            count.lines.extend(treasures.map(|treasure| Counted::Treasure(seat, treasure)));
        }
        count
    }

    fn standings_after(&self, line: usize) -> Vec<Standing> {
        let counted = &self.lines[..=line];
        let so_far = |&(seat, score): &(Seat, Score)| {
            let own = |line: &Counted| match *line {
                Counted::Treasure(owner, treasure) if owner == seat => Some(treasure),
                Counted::Places | Counted::Gold | Counted::Treasure(..) => None,
            };
            let treasures: Treasures = counted.iter().filter_map(own).collect();
            let gold = if counted.contains(&Counted::Gold) { score.gold } else { 0 };
            (seat, Score { gold, treasures, ..score })
        };
        Standing::ranked(&self.scores.iter().map(so_far).collect::<Vec<_>>())
    }

    /// The number of the line on show.
    pub fn line(&self) -> usize {
        self.at
    }

    /// Shows the next line, unless that was the last.
    pub fn go_on(&mut self) -> Option<Counted> {
        let next = *self.lines.get(self.at + 1)?;
        self.at += 1;
        Some(next)
    }

    /// The person who is to turn over the next treasure.
    pub fn turner(&self) -> Option<Seat> {
        let Counted::Treasure(seat, _) = *self.lines.get(self.at + 1)? else { return None };
        self.people.contains(seat).then_some(seat)
    }

    pub fn tally(&self) -> Tally {
        let row = |standing: Standing| {
            let all = self.scores[standing.seat.index()].1.treasures;
            (standing, all.minus(standing.score.treasures).len())
        };
        let rows = self.standings_after(self.at).into_iter().map(row).collect();
        Tally { line: self.at, counted: self.lines[self.at], rows, turner: self.turner() }
    }
}
