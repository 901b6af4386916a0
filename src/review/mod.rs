//! Looking back on a finished game: its moments, its dice, and what was skill and what luck.

mod analysis;
mod fortune;
mod habit;
mod hint;
mod honours;
mod judgement;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Assessment, Grade, Mistake, analyse, grades, open_chances, total_luck};
pub use fortune::{Fortune, Totals, fortunes};
pub use habit::{Habit, Habits};
pub use hint::{Ranking, rank};
pub use honours::{Feat, Honour, honours};

use crate::bots::Plan;
use crate::rules::{Awaiting, Event, Game, Replay, Seat, Step};

/// The game at rest between two turns, or with the dice just placed and the cards chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub game: Game,
    /// How many steps lead here.
    pub steps: usize,
    /// What happened since the moment before, as the table saw it.
    pub events: Vec<Event>,
}

impl Moment {
    /// How many of the game's `steps` a new try from here keeps. If no card is turned up yet, the
    /// cards are chosen anew.
    pub fn retry_steps(&self, steps: &[Step]) -> usize {
        let before = steps.iter().take(self.steps).rev();
        let chosen = before.take_while(|step| matches!(step, Step::Morning(_) | Step::Play(_))).count();
        if self.game.race().done.is_empty() { self.steps - chosen } else { self.steps }
    }

    pub fn has_battle(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Attacked { .. }))
    }

    pub fn has_treasure(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Found { .. }))
    }
}

/// The moments of a game, from the first full hands to the end. There are none unless the game is
/// over, since they show every card.
pub fn moments(start: Game, steps: &[Step]) -> Vec<Moment> {
    let mut replay = Replay::new(start, steps);
    let mut moments = Vec::new();
    let mut events = Vec::new();
    let mut drawing = true;
    loop {
        let game = *replay.game();
        let awaiting = game.race().awaiting;
        let rests = match awaiting {
            Awaiting::Reveal { .. } | Awaiting::GameOver => true,
            Awaiting::Draw { .. } => !drawing,
            Awaiting::Roll => game.race().round == 0,
            Awaiting::Captain
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Die { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::Find => false,
        };
        drawing = matches!(awaiting, Awaiting::Captain | Awaiting::Draw { .. });
        if rests {
            moments.push(Moment { game, steps: replay.steps_taken(), events: std::mem::take(&mut events) });
        }
        if !replay.advance(|_, event, _| events.push(event.seen_by(None))) {
            return if game.race().is_over() { moments } else { Vec::new() };
        }
    }
}

/// A choice among two or more.
#[derive(Clone, Copy)]
pub struct Decision {
    /// How many steps came before it.
    pub steps: usize,
    pub game: Game,
    pub seat: Seat,
    pub played: Plan,
}

/// The Captain's dice and card are one decision.
pub fn decisions(start: Game, steps: &[Step]) -> impl Iterator<Item = Decision> {
    let mut next = 0;
    Replay::new(start, steps).positions().enumerate().filter_map(move |(index, (game, step))| {
        let seat = game.race().actor().filter(|_| index >= next && game.choices().len() > 1)?;
        let played = match steps[index..] {
            [Step::Morning(_), Step::Play(card), ..] => Plan { step, card: Some(card) },
            _ => step.into(),
        };
        next = index + played.steps().count();
        Some(Decision { steps: index, game, seat, played })
    })
}
