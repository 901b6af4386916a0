//! A person's choice while it is being made: what is on offer, and what is selected so far.

use std::sync::Arc;

use super::{Preview, battle_odds};
use crate::bots::Plan;
use crate::rules::{Awaiting, Die, Good, Hold, Holds, Loot, Race, Seat, Space, Split, Step, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Step(Step),
    /// Give a cursed treasure. Which one, if there is any, is chosen in private.
    Curse,
}

impl Pick {
    /// The space that it sails to.
    fn landing(self) -> Option<Space> {
        let Self::Step(Step::Sail(space)) = self else { return None };
        Some(space)
    }

    pub fn is_part_of(self, plan: Plan) -> bool {
        let step = plan.card.map_or(plan.step, Step::Play);
        self == Self::Step(step) || self == Self::Curse && matches!(step, Step::Loot(Loot::Give(_)))
    }
}

/// Something in plain sight that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Space(Space),
    Ship(Seat),
    Hold(Seat, Hold),
}

/// A change to a half-made choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amend {
    Select(Pick),
    SwapDice,
    /// Fire this much gunpowder.
    Powder(u8),
    /// Take one more token out of this hold, and one fewer out of another.
    Favour(Hold),
}

/// One option.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub pick: Pick,
    /// For a card or a lane, where it leads.
    pub preview: Option<Arc<Preview>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub seat: Seat,
    pub race: Race,
    /// Empty for a split, which starts from a proposal and is then amended.
    pub choices: Vec<Choice>,
    pub selected: Option<Pick>,
    /// The option that the mouse is over, by its number.
    pub hovered: Option<usize>,
    /// Morning and evening, as the Captain has them at the moment.
    pub dice: [Die; 2],
    /// Only its seat may see it. An offer that is not secret depends on no secret.
    pub is_secret: bool,
    /// The only plan that the tutorial accepts here.
    taught: Option<Plan>,
    /// The holds of a split, the one that has gone longest without a tap first.
    neglected: [Hold; 6],
}

impl Offer {
    /// What the view's seat is asked. Once the dice are placed, that is a card for all who have none down.
    /// With a `taught` plan, no other is accepted.
    pub fn to(view: &View, taught: Option<Plan>) -> Option<Self> {
        let race = view.race();
        let steps = view.choices();
        let mut offer = match race.awaiting {
            Awaiting::Play { .. } if view.own().chosen.is_none() => Self::of_cards(view, race.dice),
            _ if race.actor() != Some(view.seat()) => return None,
            Awaiting::Morning => Self::of_cards(view, race.dice),
            Awaiting::Pay { .. } => {
                Self { selected: steps.first().copied().map(Pick::Step), ..Self::of(view, []) }
            }
            // The least gunpowder that gives the best odds.
            Awaiting::Powder { .. } => {
                let edge = |step| battle_odds(race, step).iter().map(|(_, odds)| odds.edge()).sum::<i32>();
                let best = taught.map(|plan| plan.step).or(steps.into_iter().min_by_key(|&step| -edge(step)));
                Self { selected: best.map(Pick::Step), ..Self::of(view, []) }
            }
            Awaiting::Loot { .. } => {
                let mut picks: Vec<_> = race.open_rewards().map(Step::Loot).map(Pick::Step).collect();
                if race.may_give() {
                    picks.insert(picks.len() - 1, Pick::Curse);
                }
                Self::of(view, picks)
            }
            Awaiting::Sail { .. } | Awaiting::Attack | Awaiting::Sabre { .. } | Awaiting::Dump { .. } => {
                Self::of(view, steps.into_iter().map(Pick::Step))
            }
            Awaiting::Play { .. }
            | Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Reveal { .. }
            | Awaiting::Die { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Find
            | Awaiting::GameOver => return None,
        };
        offer.taught = taught;
        Some(offer)
    }

    /// After "give a curse": which one.
    pub fn of_curses(view: &View) -> Self {
        let gifts = view.own().stash.curses().iter().map(|curse| Pick::Step(Step::Loot(Loot::Give(curse))));
        Self { is_secret: true, ..Self::of(view, gifts) }
    }

    fn of_cards(view: &View, dice: [Die; 2]) -> Self {
        let previews = Preview::of_hand(view, dice[0]).into_iter();
        let choices = previews.map(|(card, preview)| Choice {
            pick: Pick::Step(Step::Play(card)),
            preview: Some(preview.into()),
        });
        Self { choices: choices.collect(), dice, is_secret: true, ..Self::of(view, []) }
    }

    fn of(view: &View, picks: impl IntoIterator<Item = Pick>) -> Self {
        let choice = |pick: Pick| {
            let preview = pick.landing().map(|space| Preview::of(view, Step::Sail(space).into()));
            Choice { pick, preview: preview.map(Arc::new) }
        };
        Self {
            seat: view.seat(),
            race: *view.race(),
            choices: picks.into_iter().map(choice).collect(),
            selected: None,
            hovered: None,
            dice: view.race().dice,
            is_secret: false,
            taught: None,
            neglected: Hold::ALL,
        }
    }

    /// A change that does not fit the question does nothing.
    pub fn amend(&mut self, view: &View, amend: Amend) {
        match (amend, self.spending()) {
            (Amend::Select(pick), _) if self.allows(pick) => self.select(Some(pick)),
            (Amend::SwapDice, _) if self.can_swap() => {
                self.dice.reverse();
                self.choices = Self::of_cards(view, self.dice).choices;
            }
            (Amend::Powder(amount), Some((Good::Powder, holds, _))) => {
                self.spend(Split::proposal(holds, Good::Powder, amount));
            }
            (Amend::Favour(to), Some((good, holds, split))) if holds.of(good).any(|(hold, _)| hold == to) => {
                let shifted = self.neglected.into_iter().find_map(|from| split.shifted(from, to, holds));
                self.spend(shifted.unwrap_or(split));
                let place = self.neglected.iter().position(|&hold| hold == to).unwrap_or(0);
                self.neglected[place..].rotate_left(1);
            }
            (Amend::Select(_) | Amend::SwapDice | Amend::Powder(_) | Amend::Favour(_), _) => {}
        }
    }

    /// Makes `plan` the half-made choice.
    pub fn adopt(&mut self, view: &View, plan: Plan) {
        if let Step::Pay(split) | Step::Powder(split) = plan.step {
            return self.spend(split);
        }
        if matches!(plan.step, Step::Morning(die) if die != self.dice[0]) {
            self.amend(view, Amend::SwapDice);
        }
        let pick = self.choices.iter().map(|choice| choice.pick).find(|pick| pick.is_part_of(plan));
        self.select(pick);
    }

    fn select(&mut self, pick: Option<Pick>) {
        self.selected = pick;
        self.hovered = None;
    }

    fn spend(&mut self, split: Split) {
        let fires = matches!(self.race.awaiting, Awaiting::Powder { .. });
        self.selected = Some(Pick::Step(if fires { Step::Powder(split) } else { Step::Pay(split) }));
    }

    /// For a price or a shot: the good, the holds that it comes from, and how it is shared out so far.
    pub fn spending(&self) -> Option<(Good, Holds, Split)> {
        let Pick::Step(Step::Pay(split) | Step::Powder(split)) = self.selected? else { return None };
        Some((self.race.good_to_spend()?, self.race[self.race.acting_ship()?].holds, split))
    }

    pub fn allows(&self, pick: Pick) -> bool {
        self.choices.iter().any(|choice| choice.pick == pick)
            && self.taught.is_none_or(|plan| pick.is_part_of(plan))
    }

    pub fn can_swap(&self) -> bool {
        let already_right = self.taught.is_some_and(|plan| plan.step == Step::Morning(self.race.dice[0]));
        self.race.awaiting == Awaiting::Morning && !already_right
    }

    /// The steps that confirming would take.
    pub fn plan(&self) -> Option<Plan> {
        match self.selected? {
            Pick::Step(Step::Play(card)) if self.race.awaiting == Awaiting::Morning => {
                Some(Plan { step: Step::Morning(self.dice[0]), card: Some(card) })
            }
            Pick::Step(step) => Some(step.into()),
            Pick::Curse => None,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.selected.is_some() && self.taught.is_none_or(|taught| self.plan() == Some(taught))
    }

    /// Where the card or lane under the mouse leads, or else the selected one.
    pub fn preview(&self) -> Option<&Arc<Preview>> {
        let selected = || self.choices.iter().find(|choice| Some(choice.pick) == self.selected);
        self.hovered.and_then(|option| self.choices.get(option)).or_else(selected)?.preview.as_ref()
    }

    /// The ship that its previews are of.
    pub fn sailor(&self) -> Seat {
        if matches!(self.race.awaiting, Awaiting::Sail { .. }) { self.race.turn.ship } else { self.seat }
    }

    /// The spaces that a move may be sent to.
    pub fn landings(&self) -> impl Iterator<Item = Space> {
        self.choices.iter().filter_map(|choice| choice.pick.landing())
    }

    /// What a tap on `thing` does to this choice, if anything, and whether it is part of the selection.
    pub fn shortcut(&self, thing: Thing) -> Option<(Amend, bool)> {
        let step = match (thing, self.race.awaiting) {
            (Thing::Space(space), _) => Step::Sail(space),
            (Thing::Ship(ship), _) => Step::Attack(ship),
            (Thing::Hold(owner, hold), Awaiting::Dump { ship, .. }) if owner == ship => Step::Dump(hold),
            (Thing::Hold(owner, hold), Awaiting::Loot { loser, .. }) if owner == loser => {
                Step::Loot(Loot::Hold(hold))
            }
            (Thing::Hold(owner, hold), _) => {
                let (good, holds, split) =
                    self.spending().filter(|_| self.race.acting_ship() == Some(owner))?;
                return (holds.get(hold)?.good() == good)
                    .then_some((Amend::Favour(hold), split.from(hold) > 0));
            }
        };
        let pick = Pick::Step(step);
        self.allows(pick).then_some((Amend::Select(pick), self.selected == Some(pick)))
    }
}
