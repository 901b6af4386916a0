//! Going through a list of steps again. Whatever looks back on a game does it with this.

use super::{Awaiting, Game, Illegal, Race, Step, Unfiltered};

/// A game, somewhere along a list of steps. It never gets past an illegal one.
pub struct Replay<'a> {
    game: Game,
    steps: &'a [Step],
    taken: usize,
    refusal: Option<Illegal>,
}

impl<'a> Replay<'a> {
    pub fn new(start: Game, steps: &'a [Step]) -> Self {
        Self { game: start, steps, taken: 0, refusal: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn steps_taken(&self) -> usize {
        self.taken
    }

    /// Why the next step was refused, if it was.
    pub fn refusal(&self) -> Option<Illegal> {
        self.refusal
    }

    /// Goes on to where the game next rests: by turning a card up, or by one step. Returns false if it
    /// needs a step and has no legal one. `listener` is told each event with the number of steps taken, the
    /// one that caused it included.
    pub fn advance(&mut self, mut listener: impl FnMut(usize, Unfiltered, &Race)) -> bool {
        let paused = self.is_paused();
        let taken = self.taken + usize::from(!paused);
        let mut witness = |event, race: &Race| listener(taken, event, race);
        if paused {
            self.game.reveal(&mut witness);
            return true;
        }
        let Some(&step) = self.steps.get(self.taken) else { return false };
        self.refusal = self.game.apply_and_pause(step, &mut witness).err();
        self.taken += usize::from(self.refusal.is_none());
        self.refusal.is_none()
    }

    /// Goes on until just after the last legal step.
    pub fn run(mut self, mut listener: impl FnMut(usize, Unfiltered, &Race)) -> Self {
        while self.taken < self.steps.len() && self.advance(&mut listener) {}
        self
    }

    /// Each legal step, with the game that was waiting for it.
    pub fn positions(mut self) -> impl Iterator<Item = (Game, Step)> {
        std::iter::from_fn(move || {
            while self.is_paused() && self.advance(|_, _, _| ()) {}
            let position = (self.game, *self.steps.get(self.taken)?);
            self.advance(|_, _, _| ()).then_some(position)
        })
    }

    fn is_paused(&self) -> bool {
        matches!(self.game.race.awaiting, Awaiting::Reveal { .. })
    }
}
