//! A person's choice while it is being made: what is on offer, and what is selected so far.

use super::{Preview, Purpose, Stage, Table, Tap};
use crate::bots::Plan;
use crate::rules::{Awaiting, Die, Good, Loot, Split, Step};

/// An option to select.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Step(Step),
    /// Give a cursed treasure. Which one, if there is any, is chosen in private.
    Curse,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Draft {
    pick: Option<Pick>,
    swapped: bool,
    /// For each hold, when it was last favoured.
    favoured: [u32; 6],
}

/// The question before a person, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Empty for a split, which starts from a proposal and is then amended.
    pub picks: Vec<Pick>,
    pub selected: Option<Pick>,
    /// The only pick that the first voyage accepts here.
    pub taught: Option<Pick>,
    /// Morning and evening, as the Captain has them at the moment.
    pub dice: [Die; 2],
    pub can_swap: bool,
    /// For cards and lanes, where each of the picks leads.
    pub previews: Vec<Preview>,
    /// The steps that confirming would take.
    pub plan: Option<Plan>,
    pub ready: bool,
    /// Confirming cannot be taken back.
    pub is_final: bool,
}

impl Offer {
    pub fn allows(&self, pick: Pick) -> bool {
        self.picks.contains(&pick) && self.taught.is_none_or(|taught| taught == pick)
    }

    pub fn preview(&self, pick: Pick) -> Option<&Preview> {
        self.previews.get(self.picks.iter().position(|&other| other == pick)?)
    }

    pub fn split(&self) -> Option<Split> {
        if let Some(Pick::Step(Step::Pay(split) | Step::Powder(split))) = self.selected {
            Some(split)
        } else {
            None
        }
    }
}

impl Table {
    /// What a person is being asked, if anything. A public offer depends on no secret.
    pub fn offer(&self) -> Option<Offer> {
        let race = self.game.race();
        let (seat, picks): (_, Vec<_>) = match self.stage() {
            Stage::Private(seat, Purpose::Cards) => {
                (seat, self.game.secrets(seat).hand.iter().map(Step::Play).map(Pick::Step).collect())
            }
            Stage::Private(seat, Purpose::Curse) => {
                let gifts = self.game.secrets(seat).stash.curses().iter().map(Loot::Give);
                (seat, gifts.map(Step::Loot).map(Pick::Step).collect())
            }
            Stage::Public(seat) => (seat, self.public_picks()),
            _ => return None,
        };
        let can_swap = race.awaiting == Awaiting::Morning;
        let morning = race.dice[usize::from(self.draft.swapped)];
        let plan_of = |pick| match pick {
            Pick::Step(Step::Play(card)) if can_swap => {
                Some(Plan { step: Step::Morning(morning), card: Some(card) })
            }
            Pick::Step(step) => Some(step.into()),
            Pick::Curse => None,
        };
        let courses = picks.iter().filter(|pick| matches!(pick, Pick::Step(Step::Play(_) | Step::Sail(_))));
        let view = self.game.view(seat);
        let previews = courses.filter_map(|&pick| Some(Preview::of(&view, plan_of(pick)?))).collect();

        let taught = self.taught_plan();
        let selected = self.draft.pick.or_else(|| self.proposal());
        let plan = selected.and_then(plan_of);
        Some(Offer {
            picks,
            selected,
            taught: taught.map(|plan| Pick::Step(plan.card.map_or(plan.step, Step::Play))),
            dice: race.dice_with(morning),
            can_swap: can_swap && taught.is_none_or(|taught| taught.step != Step::Morning(race.dice[0])),
            previews,
            plan,
            ready: selected.is_some() && taught.is_none_or(|taught| plan == Some(taught)),
            is_final: plan.is_some_and(|plan| self.is_final(plan.step)),
        })
    }

    fn public_picks(&self) -> Vec<Pick> {
        let race = self.game.race();
        match race.awaiting {
            Awaiting::Pay { .. } | Awaiting::Powder { .. } => Vec::new(),
            Awaiting::Loot { .. } => {
                let mut picks: Vec<_> = race.open_rewards().map(Step::Loot).map(Pick::Step).collect();
                if race.may_give() {
                    picks.insert(picks.len() - 1, Pick::Curse);
                }
                picks
            }
            _ => self.game.choices().into_iter().map(Pick::Step).collect(),
        }
    }

    /// For a price, the split that frees the most holds. For a battle, the least gunpowder that gives
    /// the best odds.
    fn proposal(&self) -> Option<Pick> {
        let race = self.game.race();
        let mut steps = self.game.choices().into_iter();
        let edge = |step| super::battle_odds(race, step).iter().map(|(_, odds)| odds.edge()).sum::<i32>();
        let proposal = match race.awaiting {
            Awaiting::Pay { .. } => steps.next(),
            Awaiting::Powder { .. } => {
                self.taught_plan().map(|plan| plan.step).or_else(|| steps.min_by_key(|&step| -edge(step)))
            }
            _ => None,
        };
        proposal.map(Pick::Step)
    }

    pub(super) fn amend_draft(&mut self, tap: Tap) {
        let Some(offer) = self.offer() else { return };
        let race = self.game.race();
        let Some(holds) = race.acting_ship().map(|ship| race[ship].holds) else { return };
        let powder = matches!(race.awaiting, Awaiting::Powder { .. });
        let draft = &mut self.draft;
        match (tap, offer.split()) {
            (Tap::Select(pick), _) if offer.allows(pick) => draft.pick = Some(pick),
            (Tap::SwapDice, _) => draft.swapped ^= offer.can_swap,
            (Tap::Powder(amount), _) if powder => {
                draft.pick = Some(Pick::Step(Step::Powder(Split::proposal(holds, Good::Powder, amount))))
            }
            (Tap::Favour(to), Some(split)) => {
                // The token goes back to the hold that has gone longest without a tap.
                let same_good = holds.get(to).into_iter().flat_map(|cargo| holds.of(cargo.good()));
                let shifts = same_good.filter_map(|(from, _)| Some((from, split.shifted(from, to, holds)?)));
                let split = shifts
                    .min_by_key(|(from, _)| draft.favoured[from.index()])
                    .map_or(split, |(_, split)| split);
                draft.pick = Some(Pick::Step(if powder { Step::Powder(split) } else { Step::Pay(split) }));
                draft.favoured[to.index()] = draft.favoured.into_iter().max().unwrap_or(0) + 1;
            }
            _ => {}
        }
    }
}
