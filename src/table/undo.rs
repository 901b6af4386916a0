//! Taking a step back. It is allowed only while nobody has learned anything from what followed.

use super::Table;
use crate::rules::{Awaiting, Loot, Race, Seat, Step};

/// What can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let steps = self.record.steps.len();
        self.checkpoints.extend(self.race().actor().map(|seat| Checkpoint { seat, before, steps }));
    }

    pub fn can_take_back(&self, what: TakeBack) -> bool {
        self.checkpoint(what).is_some()
    }

    /// The one seat that may have anything to take back.
    pub fn undoer(&self) -> Option<Seat> {
        self.checkpoints.last().map(|checkpoint| checkpoint.seat)
    }

    pub fn take_back(&mut self, what: TakeBack) {
        let Some(index) = self.checkpoint(what) else { return };
        self.record.truncate(self.checkpoints[index].steps);
        self.checkpoints.truncate(index);
        self.revision += 1;
        (self.game, self.log) = super::log::replay(&self.record);
        // The question lies within a turn. Everybody has seen its card, and those of the turns before it.
        while self.turn_up().is_some() {}
    }

    fn checkpoint(&self, what: TakeBack) -> Option<usize> {
        let last = self.checkpoints.last().filter(|last| is_still_with(self.race(), last.seat))?;
        match what {
            TakeBack::Answer => self.checkpoints.iter().rposition(|checkpoint| checkpoint.before == what),
            TakeBack::Payment => (last.before == what).then_some(self.checkpoints.len() - 1),
        }
    }

    /// Whether `step` can never be taken back: it moves a secret, or leads straight on to chance, to
    /// another player's choice or to the end.
    pub fn is_final(&self, step: Step, asks_split: bool) -> bool {
        let Some(seat) = self.race().actor() else { return true };
        if matches!(step, Step::Morning(_) | Step::Play(_) | Step::Loot(Loot::Give(_))) {
            return true;
        }
        let (mut game, mut next) = (self.game, Some(step));
        while next.is_some_and(|step| game.apply_and_pause(step, &mut ()).is_ok()) {
            next = self.unasked_step(&game, asks_split).filter(|_| game.race().actor() == Some(seat));
        }
        !is_still_with(game.race(), seat)
    }
}

/// The game waits for `seat`, or rests after its turn with no card turned up or drawn yet.
fn is_still_with(race: &Race, seat: Seat) -> bool {
    race.actor() == Some(seat) || matches!(race.awaiting, Awaiting::Reveal { .. } | Awaiting::Draw { .. })
}
