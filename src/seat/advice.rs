//! A hint as a seat is shown it: the admiral's choice, its reason, and the other options.

use super::{Pick, Reason};
use crate::bots::{Plan, Rated};
use crate::review::Ranking;
use crate::rules::{Die, Step, View};

/// More amounts of gunpowder than this would bury the advice.
const AMOUNTS_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub view: View,
    pub best: Plan,
    /// The best first.
    pub options: Vec<Rated>,
    /// What sets the best apart from the second, if there is one.
    pub reason: Option<Reason>,
}

impl Advice {
    /// `None` unless the options are ones that the view's seat has.
    pub fn new(view: View, Ranking { mut options, is_close, causes }: Ranking) -> Option<Self> {
        let is_legal = |Rated { plan, .. }: &Rated| {
            view.choices().contains(&plan.step) && plan.card.is_none_or(|card| view.own().hand.contains(card))
        };
        let best = options.first().filter(|_| options.iter().all(is_legal))?.plan;
        if matches!(best.step, Step::Powder(_)) {
            options.truncate(AMOUNTS_SHOWN);
        }
        let reason = options.get(1).map(|next| Reason::between(&view, best, next.plan, causes));
        Some(Self {
            view,
            best,
            options,
            reason: reason.map(|it| if is_close { it.about_equal() } else { it }),
        })
    }

    pub fn points_at(&self, pick: Pick) -> bool {
        pick.is_part_of(self.best)
    }

    /// Whether the Captain is to swap `dice`.
    pub fn swaps(&self, dice: [Die; 2]) -> bool {
        matches!(self.best.step, Step::Morning(die) if die != dice[0])
    }
}
