//! Computer captains. Each is handed a [`View`] and a seed, and nothing else. See `docs/bots.md`.

#[cfg(not(target_arch = "wasm32"))]
pub mod arena;
mod cause;
mod heuristics;
mod judge;
mod lookahead;
mod mate;
mod network;
mod playout;
mod search;
mod sense;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod train;
#[cfg(not(target_arch = "wasm32"))]
pub mod trial;

pub use cause::{Cause, Causes};
pub use judge::Judge;
pub use lookahead::{Care, Lookahead, Plan, Rated};
pub use network::{BadWeights, Navigator, Network};
pub use search::{Appraisal, FULL_BUDGET, appraise, contenders};
pub use sense::{every_plan, is_silly, sensible_plans};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::record::{Level, Style};
use crate::rules::{Step, View};

/// A named generator, so that a seed gives the same choice on every platform.
pub type Seeded = rand::rngs::Xoshiro256PlusPlus;

/// A way to choose.
#[derive(Clone, Copy)]
pub enum Bot<'a> {
    Random,
    Deckhand,
    Mate(&'a Network, Option<Style>),
    /// Searches until it has judged `budget` positions.
    Admiral {
        network: &'a Network,
        budget: u32,
    },
}

impl Bot<'_> {
    /// The plain bot of `level`.
    pub fn at(level: Level) -> Self {
        Self::new(level, None)
    }

    /// The bot that plays such a seat in the page. Only a mate heeds a style.
    pub fn new(level: Level, style: Option<Style>) -> Self {
        match level {
            Level::Deckhand => Self::Deckhand,
            Level::Mate => Self::Mate(Network::shipped(), style),
            Level::Admiral => Self::Admiral { network: Network::shipped(), budget: FULL_BUDGET },
        }
    }

    /// A legal step, or `None` unless the view's seat is to act.
    pub fn choose(self, view: &View, seed: u64) -> Option<Step> {
        match self {
            Self::Random => view.choices().choose(&mut Seeded::seed_from_u64(seed)).copied(),
            Self::Deckhand => deckhand(view, seed),
            Self::Mate(network, style) => {
                at_a_glance(&mate::Mate::new(Navigator::new(network, view.race().track()), style), view, seed)
            }
            Self::Admiral { network, budget } => match view.choices().as_slice() {
                [only] => Some(*only),
                _ => Some(appraise(network, view, budget, seed).options.first()?.plan.step),
            },
        }
    }
}

/// The admiral's options, the best first. The seed is fixed, so that a review finds the very advice
/// that the player was or would have been given.
pub fn hint(view: &View, budget: u32) -> Vec<Rated> {
    appraise(Network::shipped(), view, budget, 0).options
}

/// The deckhand's choice. It needs no network, so the page can make it when there is no worker.
pub fn deckhand(view: &View, seed: u64) -> Option<Step> {
    at_a_glance(&judge::Deckhand, view, seed)
}

/// The option that looks best at the end of the turn, with no thought of what the rivals will play.
fn at_a_glance(judge: &impl Judge, view: &View, seed: u64) -> Option<Step> {
    view.choices().first()?;
    let game = view.imagine(&mut Seeded::seed_from_u64(seed));
    Some(lookahead::best(Lookahead::new(judge, view.seat(), Care::Quick).rate(&game))?.plan.step)
}
