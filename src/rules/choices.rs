//! The steps on offer: to a seat, and to chance.

use arrayvec::ArrayVec;
use rand::Rng;

use super::{Awaiting, Die, Face, Game, Good, Loot, Race, Secrets, Split, Step};

/// Room for the longest list, which is one step for each amount of gunpowder in six full holds.
pub type Choices = ArrayVec<Step, 37>;

impl Race {
    /// Offers each step that the actor, who has `own` secrets, may choose. Of the splits it offers
    /// only sensible ones, the proposal first, though any that fits is legal.
    #[inline(always)]
    fn each_choice(&self, own: &Secrets, mut offer: impl FnMut(Step)) {
        match self.awaiting {
            Awaiting::Morning => {
                let distinct = if self.dice[0] == self.dice[1] { 1 } else { 2 };
                self.dice.into_iter().take(distinct).map(Step::Morning).for_each(offer);
            }
            Awaiting::Play { .. } => own.hand.iter().map(Step::Play).for_each(offer),
            Awaiting::Sail { .. } => self.landings().iter().map(Step::Sail).for_each(offer),
            Awaiting::Attack => self.targets().iter().map(Step::Attack).for_each(offer),
            Awaiting::Powder { ship } => {
                let holds = self[ship].holds;
                let amounts = 0..=holds.total(Good::Powder);
                amounts
                    .map(|amount| Step::Powder(Split::proposal(holds, Good::Powder, amount)))
                    .for_each(offer);
            }
            Awaiting::Sabre { .. } => [false, true].into_iter().map(Step::Sabre).for_each(offer),
            Awaiting::Loot { .. } => {
                let gifts = own.stash.curses().iter().filter(|_| self.may_give()).map(Loot::Give);
                self.open_rewards().chain(gifts).map(Step::Loot).for_each(offer);
            }
            Awaiting::Dump { ship, cargo } => {
                for (hold, _) in self[ship].holds.dumpable(cargo.good()) {
                    offer(Step::Dump(hold));
                }
            }
            Awaiting::Pay { price } => {
                let holds = self.mover().holds;
                let good = price.good();
                let amount = price.count();
                offer(Step::Pay(Split::proposal(holds, good, amount)));
                if let Some(split) = Split::alternative(holds, good, amount) {
                    offer(Step::Pay(split));
                }
            }
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Reveal { .. }
            | Awaiting::Die { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Find
            | Awaiting::GameOver => {}
        }
    }

    pub(super) fn choices(&self, own: &Secrets) -> Choices {
        let mut steps = Choices::new();
        self.each_choice(own, |step| steps.push(step));
        steps
    }

    /// The step to take if anyone can see that the choice has just one distinct outcome.
    pub fn forced_step(&self) -> Option<Step> {
        let steps = self.choices(&Secrets::default());
        let first = *steps.first()?;
        let forced = match first {
            Step::Pay(proposal) => {
                let holds = self.mover().holds;
                let Awaiting::Pay { price } = self.awaiting else { return None };
                let splits = Split::all(holds, price.good(), price.count());
                splits.into_iter().all(|split| holds.minus(split).same_stowage(holds.minus(proposal)))
            }
            Step::Dump(hold) => {
                let Awaiting::Dump { ship, cargo } = self.awaiting else { return None };
                let holds = self[ship].holds;
                holds
                    .dumpable(cargo.good())
                    .all(|(other, _)| holds.without(other).same_stowage(holds.without(hold)))
            }
            // Skipping the reward would tell that none of the winner's face-down cards is cursed.
            Step::Captain(_)
            | Step::Draw(_)
            | Step::Roll(_)
            | Step::Morning(_)
            | Step::Play(_)
            | Step::Sail(_)
            | Step::Attack(_)
            | Step::Powder(_)
            | Step::Die(_)
            | Step::Sabre(_)
            | Step::Loot(_)
            | Step::Grab(_)
            | Step::Find(_) => steps.len() == 1 && !self.may_give(),
        };
        forced.then_some(first)
    }
}

impl Game {
    /// What the seat that is to act may choose. Empty when chance is awaited.
    pub fn choices(&self) -> Choices {
        self.race.actor().map_or_else(Choices::new, |seat| self.race.choices(self.secrets(seat)))
    }

    /// A fair outcome, if chance is awaited.
    #[inline]
    pub fn chance(&self, rng: &mut impl Rng) -> Option<Step> {
        match self.race.awaiting {
            Awaiting::Captain => self.race.players().pick(rng).map(Step::Captain),
            Awaiting::Draw { seat } => self.deck(seat).pick(rng).map(Step::Draw),
            Awaiting::Roll => Some(Step::Roll([Die::roll(rng), Die::roll(rng)])),
            Awaiting::Die { .. } => Some(Step::Die(Face::roll(rng))),
            Awaiting::Grab { loser, .. } => self.secrets(loser).stash.pick(rng).map(Step::Grab),
            Awaiting::Find => self.unfound.pick(rng).map(Step::Find),
            Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::GameOver => None,
        }
    }

    /// Every outcome of the awaited chance, each as likely as the next.
    pub fn outcomes(&self) -> Choices {
        match self.race.awaiting {
            Awaiting::Captain => self.race.players().iter().map(Step::Captain).collect(),
            Awaiting::Draw { seat } => self.deck(seat).iter().map(Step::Draw).collect(),
            Awaiting::Roll => {
                Die::ALL.into_iter().flat_map(|one| Die::ALL.map(|other| Step::Roll([one, other]))).collect()
            }
            Awaiting::Die { .. } => Face::ALL.into_iter().map(Step::Die).collect(),
            Awaiting::Grab { loser, .. } => self.secrets(loser).stash.iter().map(Step::Grab).collect(),
            Awaiting::Find => self.unfound.iter().map(Step::Find).collect(),
            Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::GameOver => Choices::new(),
        }
    }
}
