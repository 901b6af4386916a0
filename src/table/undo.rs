//! Taking a step back. It is allowed only while nobody has learned anything from what followed.

use rand::SeedableRng;

use serde::{Deserialize, Serialize};

use super::questions::unasked_step;
use super::{Habits, Refused, Table, log};
use crate::bots::Seeded;
use crate::rules::{Awaiting, Loot, Race, Seat, Step, View};

/// What can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TakeBack {
    /// The last answer that a person gave, with all that made itself after it.
    Answer,
    /// A payment that made itself, so that it can be shared out in another way.
    Payment,
}

pub(super) struct Checkpoint {
    pub seat: Seat,
    before: TakeBack,
    steps: usize,
}

impl Table {
    pub(super) fn set_checkpoint(&mut self, before: TakeBack) {
        if let Some(seat) = self.race().actor() {
            self.checkpoints.push(Checkpoint { seat, before, steps: self.record.steps.len() });
        }
    }

    pub fn can_take_back(&self, seat: Seat, what: TakeBack) -> bool {
        self.checkpoint(seat, what).is_some()
    }

    pub(super) fn take_back(&mut self, seat: Seat, what: TakeBack) -> Result<(), Refused> {
        let index = self.checkpoint(seat, what).ok_or(Refused::TooLate)?;
        self.record.truncate(self.checkpoints[index].steps);
        self.checkpoints.truncate(index);
        self.revision += 1;
        let (game, entries) = log::replay(&self.record);
        self.log.rewrite(entries);
        self.move_to(game, Vec::new());
        // The question lies within a turn. Everybody has seen its card, and those of the turns before it.
        while self.turn_up().is_some() {}
        self.asking.stands = true;
        Ok(())
    }

    fn checkpoint(&self, seat: Seat, what: TakeBack) -> Option<usize> {
        let last =
            self.checkpoints.last().filter(|last| last.seat == seat && is_still_with(self.race(), seat))?;
        match what {
            TakeBack::Answer => self.checkpoints.iter().rposition(|checkpoint| checkpoint.before == what),
            TakeBack::Payment => (last.before == what).then_some(self.checkpoints.len() - 1),
        }
    }
}

/// Whether `step` of the view's seat can never be taken back: it moves a secret, or leads straight on to
/// chance, to another player's choice or to the end.
pub fn is_final(view: &View, step: Step, habits: Habits) -> bool {
    if matches!(step, Step::Morning(_) | Step::Play(_) | Step::Loot(Loot::Give(_))) {
        return true;
    }
    // No hidden card is read before chance has its turn, so any deal of them will do.
    let mut game = view.imagine(&mut Seeded::seed_from_u64(0));
    let mut next = Some(step);
    while next.is_some_and(|step| game.apply_and_pause(step, &mut ()).is_ok()) {
        // With no gunpowder to choose, the table still waits for the die to be thrown.
        let waits_for_a_throw = matches!(game.race().awaiting, Awaiting::Powder { .. }) && !habits.auto_throw;
        let goes_on = game.race().actor() == Some(view.seat()) && !waits_for_a_throw;
        next = unasked_step(&game, habits.asks_split).filter(|_| goes_on);
    }
    !is_still_with(game.race(), view.seat())
}

/// The game waits for `seat`, or rests after its turn with no card turned up or drawn yet.
fn is_still_with(race: &Race, seat: Seat) -> bool {
    race.actor() == Some(seat) || matches!(race.awaiting, Awaiting::Reveal { .. } | Awaiting::Draw { .. })
}
