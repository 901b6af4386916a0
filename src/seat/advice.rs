//! A hint: the admiral's best options for one seat, and where the first two lead.

use super::Preview;
use crate::bots::Rated;
use crate::rules::{Step, View};

/// More rows than this would bury the advice.
const SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub view: View,
    /// The best first. There is at least one.
    pub options: Vec<Rated>,
    /// For cards and lanes, the previews of the best option and of the next.
    pub previews: Vec<Preview>,
}

impl Advice {
    /// `None` unless the options are ones that the view's seat has.
    pub fn new(view: View, mut options: Vec<Rated>) -> Option<Self> {
        options.truncate(SHOWN);
        let is_legal = |Rated { plan, .. }: &Rated| {
            view.choices().contains(&plan.step) && plan.card.is_none_or(|card| view.own().hand.contains(card))
        };
        if options.is_empty() || !options.iter().all(is_legal) {
            return None;
        }
        let courses = options.iter().take(2).map(|option| option.plan);
        let previews = courses
            .filter(|plan| plan.card.is_some() || matches!(plan.step, Step::Play(_) | Step::Sail(_)))
            .map(|plan| Preview::of(&view, plan))
            .collect();
        Some(Self { view, options, previews })
    }
}
