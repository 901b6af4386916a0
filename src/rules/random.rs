//! Random play, for the benchmark and the tests.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Awaiting, Face, Game, Good, Illegal, Split, Step};

impl Game {
    /// [Applies](Self::apply) a fair outcome of chance, or any one of the [`choices`](Self::choices), or a split
    /// that comes to the same as one. Returns it, or `None` at the end.
    // Each arm has an `apply` of its own, which is then compiled for just that kind of step.
    #[inline(always)]
    pub fn take_random_step(&mut self, rng: &mut impl Rng) -> Result<Option<Step>, Illegal> {
        let race = &self.race;
        match race.awaiting {
            Awaiting::Draw { seat } => self.take(self.deck(seat).pick(rng).map(Step::Draw)),
            Awaiting::Morning => self.take(Some(Step::Morning(race.dice[usize::from(rng.random::<bool>())]))),
            Awaiting::Play { seat } => self.take(self.secrets(seat).hand.pick(rng).map(Step::Play)),
            Awaiting::Sail { .. } => self.take(race.landings().pick(rng).map(Step::Sail)),
            Awaiting::Attack => self.take(race.targets().pick(rng).map(Step::Attack)),
            Awaiting::Powder { ship } => {
                let holds = race[ship].holds;
                let amount = rng.random_range(0..=holds.total(Good::Powder));
                self.take(Some(Step::Powder(Split::proposal(holds, Good::Powder, amount))))
            }
            Awaiting::Dump { ship, cargo } => {
                self.take(race[ship].holds.any_dumpable(cargo.good(), rng).map(Step::Dump))
            }
            Awaiting::Pay { price } => {
                let split = Split::draining(race.mover().holds, price.good(), price.count(), rng.random());
                self.take(Some(Step::Pay(split)))
            }
            Awaiting::Die { .. } => self.take(Some(Step::Die(Face::roll(rng)))),
            Awaiting::Sabre { .. } | Awaiting::Loot { .. } => self.take(self.choices().choose(rng).copied()),
            Awaiting::Captain
            | Awaiting::Roll
            | Awaiting::Reveal { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Find
            | Awaiting::GameOver => self.take(self.chance(rng)),
        }
    }

    #[inline(always)]
    fn take(&mut self, step: Option<Step>) -> Result<Option<Step>, Illegal> {
        let Some(step) = step else { return Ok(None) };
        self.apply(step)?;
        Ok(Some(step))
    }

    /// A step that [`take_random_step`](Self::take_random_step) might take.
    #[cfg(test)]
    pub fn random_step(&self, rng: &mut impl Rng) -> Option<Step> {
        { *self }.take_random_step(rng).unwrap()
    }
}
