//! The narrow interface between the page and its worker.
//!
//! While a game is running the worker gets a [`View`] and nothing more. Only a finished game, which
//! has no secrets left, is sent whole.

use serde::{Deserialize, Serialize};

use crate::bots::{Bot, FULL_BUDGET, Rated, hint};
use crate::record::Level;
use crate::review::{Analysis, analyse};
use crate::rules::{Game, Options, Step, View};

/// The worker's first message. The page trusts no worker from another build.
pub const BUILD: &str = env!("JAMAICA_BUILD");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Choose { view: View, level: Level, seed: u64 },
    Hint { view: View },
    Analyse { players: usize, options: Options, steps: Vec<Step> },
}

/// An errand gets any number of `Progress` replies, and then one other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(f32),
    Step(Step),
    Hint(Vec<Rated>),
    Analysis(Analysis),
    Failed,
}

impl Errand {
    pub fn run(self, reply: impl Fn(Reply)) {
        let answer = match self {
            Self::Choose { view, level, seed } => Bot::at(level).choose(&view, seed).map(Reply::Step),
            Self::Hint { view } => Some(Reply::Hint(hint(&view, FULL_BUDGET))),
            Self::Analyse { players, options, steps } => {
                let mut told = 0.0;
                let progress = |done| {
                    if done - told > 0.01 {
                        told = done;
                        reply(Reply::Progress(done));
                    }
                };
                Game::new(players, options)
                    .and_then(|start| analyse(start, &steps, 0, FULL_BUDGET, progress))
                    .map(Reply::Analysis)
            }
        };
        reply(answer.unwrap_or(Reply::Failed));
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
