//! Looking back on a finished game: its moments, its dice, and what was skill and what luck.

mod analysis;
mod fortune;

pub use analysis::{Account, Analysis, Mistake, analyse};
pub use fortune::{Fortune, Tally, fortunes};

use crate::rules::{Awaiting, Event, Game, Race, Step};

/// The game at rest between two turns, or with the dice just placed and the cards chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub game: Game,
    /// How many steps lead here.
    pub steps: usize,
    /// What happened since the moment before.
    pub events: Vec<Event>,
}

impl Moment {
    pub fn has_battle(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Attacked { .. }))
    }

    pub fn has_treasure(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Found { .. }))
    }
}

/// The moments of a game, from the first full hands to the end. There are none unless the game is
/// over, since they show every card.
pub fn moments(mut game: Game, steps: &[Step]) -> Vec<Moment> {
    let (mut moments, mut events, mut taken) = (Vec::new(), Vec::new(), 0);
    let mut drawing = true;
    loop {
        let awaiting = game.race().awaiting;
        let rests = match awaiting {
            Awaiting::Reveal { .. } | Awaiting::Nothing => true,
            Awaiting::Draw { .. } => !drawing,
            Awaiting::Roll => game.race().round == 0,
            _ => false,
        };
        drawing = matches!(awaiting, Awaiting::Captain | Awaiting::Draw { .. });
        if rests {
            moments.push(Moment { game, steps: taken, events: std::mem::take(&mut events) });
        }
        let mut witness: &mut dyn FnMut(Event, &Race) = &mut |event, _| events.push(event);
        match (awaiting, steps.get(taken)) {
            (Awaiting::Nothing, _) => return moments,
            (Awaiting::Reveal { .. }, _) => game.reveal(&mut witness),
            (_, Some(&step)) if game.apply_and_pause(step, &mut witness).is_ok() => taken += 1,
            _ => return Vec::new(),
        }
    }
}
