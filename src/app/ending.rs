//! The ending, counted up: places, then gold, then each treasure as it is turned over, last place first.

use super::guard::Area;
use super::{App, Effect, Screen, Timer, pace};
use crate::rules::{Outcome, Score, Seat, Seats, Standing, Treasure, Treasures};
use crate::sound::Sound;

/// How long each line of the count stays, in milliseconds at normal speed.
const LINE: u32 = 2_200;

/// One line of the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Places,
    Gold,
    Treasure(Seat, Treasure),
}

pub(super) struct Ending {
    /// By seat.
    scores: Vec<(Seat, Score)>,
    lines: Vec<Counted>,
    /// The line on show.
    at: usize,
    people: Seats,
    /// The line whose timer is running.
    timed: Option<usize>,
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

impl Ending {
    pub fn new(outcome: &Outcome, players: Seats, people: Seats) -> Self {
        let score = |seat| outcome.standings.iter().find(|it| it.seat == seat).map(|it| (seat, it.score));
        let (scores, lines) =
            (players.iter().filter_map(score).collect(), vec![Counted::Places, Counted::Gold]);
        let mut ending = Self { scores, lines, at: 0, people, timed: None };
        for Standing { seat, .. } in ending.standings_after(1).into_iter().rev() {
            let treasures = ending.scores[seat.index()].1.treasures.iter();
            ending.lines.extend(treasures.map(|treasure| Counted::Treasure(seat, treasure)));
        }
        ending
    }

    fn standings_after(&self, line: usize) -> Vec<Standing> {
        let counted = &self.lines[..=line];
        let so_far = |&(seat, score): &(Seat, Score)| {
            let own = |line: &Counted| match *line {
                Counted::Treasure(owner, treasure) if owner == seat => Some(treasure),
                _ => None,
            };
            let treasures: Treasures = counted.iter().filter_map(own).collect();
            let gold = if counted.contains(&Counted::Gold) { score.gold } else { 0 };
            (seat, Score { gold, treasures, ..score })
        };
        Standing::ranked(&self.scores.iter().map(so_far).collect::<Vec<_>>())
    }

    fn turner(&self) -> Option<Seat> {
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

impl App {
    /// Shows the next line, if it is a person's to turn over just when `by_hand`.
    pub(super) fn count_on(&mut self, by_hand: bool) {
        let Some(ending) = self.ending.as_mut().filter(|it| it.turner().is_some() == by_hand) else { return };
        if !by_hand && ending.timed.take().is_none() {
            return;
        }
        ending.at += 1;
        if ending.turner().is_some() {
            self.guard.raise(Area::Choices, &mut self.effects);
        }
        let sound = match ending.lines.get(ending.at) {
            Some(Counted::Gold) => Sound::Coins,
            Some(_) => Sound::Chest,
            None => {
                self.show(Screen::Results);
                Sound::Fanfare
            }
        };
        self.sound(sound);
    }

    pub(super) fn time_ending(&mut self) {
        let Some(ending) = &mut self.ending else { return };
        let line = (self.dialog.panel().is_none() && ending.turner().is_none()).then_some(ending.at);
        if std::mem::replace(&mut ending.timed, line) != line {
            let time = LINE * pace::tempo(self.saves.settings().speed) / 100;
            self.effects.push(
                line.map_or(Effect::StopTimer(Timer::Ending), |_| Effect::StartTimer(Timer::Ending, time)),
            );
        }
    }
}
