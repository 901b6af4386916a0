//! Looking back on a finished game: its moments, its dice, and what was skill and what luck.

mod analysis;
mod fortune;
mod honours;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Assessment, Mistake, analyse, total_luck};
pub use fortune::{Fortune, Totals, fortunes};
pub use honours::{Feat, Honour, honours};

use crate::rules::{Awaiting, Event, Game, Replay, Step};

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
    let (mut moments, mut events) = (Vec::new(), Vec::new());
    let mut drawing = true;
    loop {
        let game = *replay.game();
        let awaiting = game.race().awaiting;
        let rests = match awaiting {
            Awaiting::Reveal { .. } | Awaiting::GameOver => true,
            Awaiting::Draw { .. } => !drawing,
            Awaiting::Roll => game.race().round == 0,
            _ => false,
        };
        drawing = matches!(awaiting, Awaiting::Captain | Awaiting::Draw { .. });
        if rests {
            moments.push(Moment { game, steps: replay.steps_taken(), events: std::mem::take(&mut events) });
        }
        if !replay.advance(&mut |_, event, _| events.push(event.seen_by(None))) {
            return if game.race().is_over() { moments } else { Vec::new() };
        }
    }
}
