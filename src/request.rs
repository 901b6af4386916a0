//! The messages between the page and its worker.
//!
//! While a game is running the worker gets a [`View`] and nothing more. Only a finished game, which
//! has no secrets left, is sent whole, or with its seed.

use serde::{Deserialize, Serialize};

use crate::bots::{Bot, FULL_BUDGET};
use crate::daily::{Finish, Luck};
use crate::record::{Level, Record, Style};
use crate::review::{Analysis, Grade, Ranking, analyse, grades, rank};
use crate::rules::{Game, Options, Seat, Seats, Step, View};

/// The worker's first message. The page trusts no worker from another build.
pub const BUILD: &str = env!("JAMAICA_BUILD");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Choose {
        view: View,
        level: Level,
        style: Option<Style>,
        seed: u64,
    },
    Hint {
        view: View,
    },
    Analyse {
        game: Finished,
        scripted: usize,
    },
    /// Only the accuracy and the habits of these seats.
    Grade {
        game: Finished,
        scripted: usize,
        seats: Seats,
    },
    /// The admiral's finish in the race with this seed, once the person has had theirs.
    Par {
        seed: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    players: usize,
    options: Options,
    steps: Vec<Step>,
}

impl From<&Record> for Finished {
    fn from(record: &Record) -> Self {
        Self { players: record.players().len(), options: record.options(), steps: record.steps.clone() }
    }
}

impl Finished {
    fn start(&self) -> Option<Game> {
        Game::new(self.players, self.options)
    }
}

/// A request gets any number of `Progress` replies, and then one other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress(f32),
    Step(Step),
    Hint(Ranking),
    Analysis(Analysis),
    Grades([Grade; Seat::MOST]),
    Par(Finish),
    Failed,
}

/// What the worker does with a message. Each reply carries the number that the request came with.
pub fn serve(message: &[u8], send: impl Fn(Vec<u8>)) {
    match decode::<(u32, Request)>(message) {
        Some((number, request)) => request.run(FULL_BUDGET, |reply| send(encode(&(number, reply)))),
        None => send(Vec::new()),
    }
}

impl Request {
    /// Hints and judgements are worked out with `budget`.
    pub fn run(self, budget: u32, reply: impl Fn(Reply)) {
        let answer = match self {
            Self::Choose { view, level, style, seed } => {
                Bot::new(level, style).choose(&view, seed).map(Reply::Step)
            }
            Self::Hint { view } => Some(Reply::Hint(rank(&view, budget))),
            Self::Analyse { game, scripted } => {
                let mut told = 0.0;
                let progress = |done| {
                    if done - told > 0.01 {
                        told = done;
                        reply(Reply::Progress(done));
                    }
                };
                game.start()
                    .and_then(|start| analyse(start, &game.steps, scripted, budget, progress))
                    .map(Reply::Analysis)
            }
            Self::Grade { game, scripted, seats } => {
                game.start().map(|start| Reply::Grades(grades(start, &game.steps, scripted, seats, budget)))
            }
            Self::Par { seed } => Luck(&seed).par(|done| reply(Reply::Progress(done))).map(Reply::Par),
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
