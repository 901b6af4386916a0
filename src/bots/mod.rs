//! Computer captains. Each is handed a [`View`] and a seed, and nothing else. See `docs/bots.md`.

#[cfg(not(target_arch = "wasm32"))]
pub mod arena;
mod features;
mod fingerprint;
mod heuristics;
mod judge;
mod layer;
mod lookahead;
mod network;
mod playout;
mod search;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod train;
mod trained;

pub use judge::Judge;
pub use lookahead::{Lookahead, Plan, Rated};
pub use network::{BadWeights, Network};
pub use search::{Appraisal, FULL_BUDGET, appraise, contenders};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::record::Level;
use crate::rules::{Step, View};

/// A named generator, so that a seed gives the same choice on every platform.
pub type Seeded = rand::rngs::Xoshiro256PlusPlus;

/// How far a deckhand may misjudge an option, in points.
const DECKHAND_BLUR: f32 = 2.5;
/// How far a mate may misjudge an option, in the logarithm of its odds to win. So it is as careful
/// when far ahead or behind as in a close game.
const MATE_BLUR: f32 = 0.6;

/// A way to choose.
#[derive(Clone, Copy)]
pub enum Bot<'a> {
    Random,
    Deckhand,
    Mate(&'a Network),
    /// Searches until it has judged `budget` positions.
    Admiral {
        network: &'a Network,
        budget: u32,
    },
}

impl Bot<'_> {
    /// The bot that plays at `level` in the page.
    pub fn at(level: Level) -> Self {
        match level {
            Level::Deckhand => Self::Deckhand,
            Level::Mate => Self::Mate(Network::shipped()),
            Level::Admiral => Self::Admiral { network: Network::shipped(), budget: FULL_BUDGET },
        }
    }

    /// A legal step, or `None` unless the view's seat is to act.
    pub fn choose(self, view: &View, seed: u64) -> Option<Step> {
        match self {
            Self::Random => view.choices().choose(&mut Seeded::seed_from_u64(seed)).copied(),
            Self::Deckhand => deckhand(view, seed),
            Self::Mate(network) => blurred(network, |chance| MATE_BLUR * chance * (1.0 - chance), view, seed),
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
    blurred(&judge::OwnProgress, |_| DECKHAND_BLUR, view, seed)
}

/// The best option when each is misjudged by up to `blur`: close calls go either way, blunders never happen.
fn blurred(judge: &impl Judge, blur: fn(f32) -> f32, view: &View, seed: u64) -> Option<Step> {
    let mut rng = Seeded::seed_from_u64(seed);
    view.choices().first()?;
    let mut options = Lookahead::new(judge, view.seat()).rate(&view.imagine(&mut rng));
    for option in &mut options {
        // A slip is excusable with a card or a lane. Spurning a reward, say, would look silly.
        if matches!(option.plan.step, Step::Morning(_) | Step::Play(_) | Step::Sail(_)) {
            option.value += blur(option.value) * rng.random_range(-1.0..1.0);
        }
    }
    Some(lookahead::best(options)?.plan.step)
}
