//! The messages between the page and its worker.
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
pub enum Request {
    Choose { view: View, level: Level, seed: u64 },
    Hint { view: View },
    Analyse { players: usize, options: Options, steps: Vec<Step>, scripted: usize },
}

/// A request gets any number of `Progress` replies, and then one other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(f32),
    Step(Step),
    Hint(Vec<Rated>),
    Analysis(Analysis),
    Failed,
}

/// What the worker does with a message. Each reply carries the number that the request came with.
pub fn serve(message: &[u8], send: impl Fn(Vec<u8>)) {
    match decode::<(u32, Request)>(message) {
        Some((number, request)) => request.run(|reply| send(encode(&(number, reply)))),
        None => send(Vec::new()),
    }
}

impl Request {
    fn run(self, reply: impl Fn(Reply)) {
        let answer = match self {
            Self::Choose { view, level, seed } => Bot::at(level).choose(&view, seed).map(Reply::Step),
            Self::Hint { view } => Some(Reply::Hint(hint(&view, FULL_BUDGET))),
            Self::Analyse { players, options, steps, scripted } => {
                let mut told = 0.0;
                let progress = |done| {
                    if done - told > 0.01 {
                        told = done;
                        reply(Reply::Progress(done));
                    }
                };
                Game::new(players, options)
                    .and_then(|start| analyse(start, &steps, scripted, FULL_BUDGET, progress))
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
