//! The page's end of the line to the worker. One job counts at a time, and a reply to any other is dropped.

use crate::app::session::BotsTurn;
use crate::app::{Effect, Timer};
use crate::request::{BUILD, Reply, Request, decode, encode};
use crate::rules::View;

/// After so many milliseconds of silence the worker is late. Starting includes a download.
const PATIENCE: u32 = 5_000;
const PATIENCE_AT_START: u32 = 10_000;
/// After so many failures in a row, no worker is started until [`Worker::start_afresh`].
const TRIES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Job {
    Move(BotsTurn),
    Hint(View),
    Analysis,
    Par,
    /// The accuracies for the logbook's race with this key.
    Grade(u64),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Off,
    Starting,
    Ready,
}

#[derive(Default)]
pub(in crate::app) struct Worker {
    state: State,
    job: Option<Job>,
    /// The job's number, which its replies carry.
    number: u32,
    unsent: Option<Vec<u8>>,
    failures: u8,
    is_late: bool,
}

/// What has come of a job.
pub(in crate::app) type Outcome = Option<(Job, Reply)>;

impl Worker {
    pub fn job(&self) -> Option<Job> {
        self.job
    }

    pub fn is_late(&self) -> bool {
        self.is_late
    }

    pub fn ask(&mut self, job: Job, request: &Request, effects: &mut Vec<Effect>) {
        self.number += 1;
        self.job = Some(job);
        self.unsent = Some(encode(&(self.number, request)));
        if self.state == State::Off && self.failures < TRIES {
            self.state = State::Starting;
            effects.push(Effect::StartWorker);
        }
        self.send(effects);
    }

    fn send(&mut self, effects: &mut Vec<Effect>) {
        if self.job.is_none() {
            return;
        }
        let patience = match self.state {
            State::Off => 0,
            State::Starting => PATIENCE_AT_START,
            State::Ready => {
                if let Some(request) = self.unsent.take() {
                    effects.push(Effect::PostToWorker(request));
                }
                PATIENCE
            }
        };
        effects.push(Effect::StartTimer(Timer::Worker, patience));
    }

    /// Drops the job. One that would keep the worker busy for long is stopped.
    pub fn cancel(&mut self, effects: &mut Vec<Effect>) {
        if matches!(self.finish(effects), Some(Job::Analysis | Job::Par | Job::Grade(_))) {
            self.stop(effects);
        }
    }

    /// Forgets earlier failures, and a worker that is late.
    pub fn start_afresh(&mut self, effects: &mut Vec<Effect>) {
        if self.is_late {
            self.stop(effects);
        }
        self.cancel(effects);
        self.failures = 0;
    }

    pub fn hear_ready(&mut self, build: &str, effects: &mut Vec<Effect>) -> Outcome {
        if build != BUILD {
            return self.fail(effects);
        }
        if self.state == State::Starting {
            self.state = State::Ready;
            self.send(effects);
        }
        None
    }

    pub fn hear_reply(&mut self, bytes: &[u8], effects: &mut Vec<Effect>) -> Outcome {
        let Some((number, reply)) = decode::<(u32, Reply)>(bytes) else { return self.fail(effects) };
        let job = self.job.filter(|_| number == self.number)?;
        self.failures = 0;
        self.is_late = false;
        if matches!(reply, Reply::Progress(_)) {
            self.send(effects);
        } else {
            self.finish(effects);
        }
        Some((job, reply))
    }

    /// A job that can wait is only late, and any other has failed.
    pub fn hear_silence(&mut self, can_wait: bool, effects: &mut Vec<Effect>) -> Outcome {
        self.job?;
        if self.state == State::Off || !can_wait {
            return self.fail(effects);
        }
        self.is_late = true;
        None
    }

    pub fn fail(&mut self, effects: &mut Vec<Effect>) -> Outcome {
        self.stop(effects);
        self.failures = self.failures.saturating_add(1);
        Some((self.finish(effects)?, Reply::Failed))
    }

    fn finish(&mut self, effects: &mut Vec<Effect>) -> Option<Job> {
        self.unsent = None;
        self.is_late = false;
        let job = self.job.take()?;
        effects.push(Effect::StopTimer(Timer::Worker));
        Some(job)
    }

    fn stop(&mut self, effects: &mut Vec<Effect>) {
        if self.state != State::Off {
            self.state = State::Off;
            effects.push(Effect::StopWorker);
        }
    }
}
