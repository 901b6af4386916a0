//! The steps on offer: to a seat, and to chance.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};

use super::{Awaiting, Die, Face, Game, Good, Loot, Race, Secrets, Split, Step};

/// Room for the longest list, which is one step for each amount of gunpowder in six full holds.
pub type Choices = ArrayVec<Step, 37>;

impl Race {
    /// What the actor, who has `own` secrets, may choose. Of the splits only sensible ones are
    /// listed, though any that fits is legal.
    pub(super) fn choices(&self, own: &Secrets) -> Choices {
        let mut steps = Choices::new();
        match self.awaiting {
            Awaiting::Morning => {
                let [one, other] = self.dice;
                steps.push(Step::Morning(one));
                steps.extend((one != other).then_some(Step::Morning(other)));
            }
            Awaiting::Play { .. } => steps.extend(own.hand.iter().map(Step::Play)),
            Awaiting::Sail { .. } => steps.extend(self.landings().iter().map(Step::Sail)),
            Awaiting::Attack => steps.extend(self.targets().iter().map(Step::Attack)),
            Awaiting::Powder { ship } => {
                let holds = self[ship].holds;
                let amounts = 0..=holds.total(Good::Powder);
                steps.extend(amounts.map(|amount| Step::Powder(Split::proposal(holds, Good::Powder, amount))));
            }
            Awaiting::Sabre { .. } => steps.extend([Step::Sabre(false), Step::Sabre(true)]),
            Awaiting::Loot { .. } => {
                steps.extend(self.open_rewards().into_iter().map(Step::Loot));
                if self.may_give() {
                    steps.extend(own.stash.curses().iter().map(|curse| Step::Loot(Loot::Give(curse))));
                }
            }
            Awaiting::Dump { ship, cargo } => {
                steps.extend(self[ship].holds.dumpable(cargo.good()).map(|(hold, _)| Step::Dump(hold)));
            }
            Awaiting::Pay { price } => {
                let splits = Split::sensible(self.mover().holds, price.good(), price.count());
                steps.extend(splits.into_iter().map(Step::Pay));
            }
            _ => {}
        }
        steps
    }

    /// The step to take if anyone can see that the choice has just one distinct outcome.
    pub fn forced_step(&self) -> Option<Step> {
        let steps = self.choices(&Secrets::default());
        let first = *steps.first()?;
        let forced = match (self.awaiting, first) {
            (Awaiting::Pay { price }, Step::Pay(proposal)) => {
                let holds = self.mover().holds;
                let splits = Split::all(holds, price.good(), price.count());
                splits.into_iter().all(|split| holds.minus(split).same_stowage(holds.minus(proposal)))
            }
            (Awaiting::Dump { ship, cargo }, Step::Dump(hold)) => {
                let holds = self[ship].holds;
                holds.dumpable(cargo.good()).all(|(other, _)| holds.without(other).same_stowage(holds.without(hold)))
            }
            // Skipping the reward would tell that none of the winner's face-down cards is cursed.
            _ => steps.len() == 1 && !self.may_give(),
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
    pub fn chance(&self, rng: &mut impl Rng) -> Option<Step> {
        match self.race.awaiting {
            Awaiting::Captain => self.race.players().pick(rng).map(Step::Captain),
            Awaiting::Draw { seat } => self.deck(seat).pick(rng).map(Step::Draw),
            Awaiting::Roll => Some(Step::Roll([Die::roll(rng), Die::roll(rng)])),
            Awaiting::Die { .. } => Some(Step::Die(Face::roll(rng))),
            Awaiting::Grab { loser, .. } => self.secrets(loser).stash.pick(rng).map(Step::Grab),
            Awaiting::Find => self.unfound.pick(rng).map(Step::Find),
            _ => None,
        }
    }

    /// Every outcome of the awaited chance, each as likely as the next.
    pub fn outcomes(&self) -> Choices {
        match self.race.awaiting {
            Awaiting::Captain => self.race.players().iter().map(Step::Captain).collect(),
            Awaiting::Draw { seat } => self.deck(seat).iter().map(Step::Draw).collect(),
            Awaiting::Roll => Die::ALL.into_iter().flat_map(|one| Die::ALL.map(|other| Step::Roll([one, other]))).collect(),
            Awaiting::Die { .. } => Face::ALL.into_iter().map(Step::Die).collect(),
            Awaiting::Grab { loser, .. } => self.secrets(loser).stash.iter().map(Step::Grab).collect(),
            Awaiting::Find => self.unfound.iter().map(Step::Find).collect(),
            _ => Choices::new(),
        }
    }

    /// A fair outcome of chance, or any one of the [`choices`](Self::choices). `None` at the end.
    pub fn random_step(&self, rng: &mut impl Rng) -> Option<Step> {
        match self.race.awaiting {
            // The two commonest choices need no list.
            Awaiting::Play { seat } => self.secrets(seat).hand.pick(rng).map(Step::Play),
            Awaiting::Powder { ship } => {
                let holds = self.race[ship].holds;
                let amount = rng.random_range(0..=holds.total(Good::Powder));
                Some(Step::Powder(Split::proposal(holds, Good::Powder, amount)))
            }
            _ => self.chance(rng).or_else(|| {
                let steps = self.choices();
                steps.get(rng.random_range(0..steps.len().max(1) as u32) as usize).copied()
            }),
        }
    }
}
