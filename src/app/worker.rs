//! The page's end of the line to the worker. One job counts at a time, and a reply to any other is dropped.

use super::{Effect, Timer};
use crate::request::{BUILD, Reply, Request, decode, encode};
use crate::rules::View;

/// After so many milliseconds of silence the worker is late. Starting includes a download.
const PATIENCE: u32 = 5_000;
const PATIENCE_AT_START: u32 = 10_000;
/// After so many failures in a row, no worker is started until [`Worker::start_afresh`].
const TRIES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Job {
    Move(View),
    /// A move in a daily race, where nobody may stand in for a bot.
    OwnMove(View),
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
pub(super) struct Worker {
    state: State,
    job: Option<Job>,
    /// The job's number, which its replies carry.
    number: u32,
    unsent: Option<Vec<u8>>,
    failures: u8,
    is_late: bool,
}

/// What has come of a job.
pub(super) type News = Option<(Job, Reply)>;

impl Worker {
    pub fn job(&self) -> Option<Job> {
        self.job
    }

    pub fn is_late(&self) -> bool {
        self.is_late
    }

    pub fn ask(&mut self, job: Job, request: &Request, effects: &mut Vec<Effect>) {
        self.number += 1;
        (self.job, self.unsent) = (Some(job), Some(encode(&(self.number, request))));
        if self.state == State::Off && self.failures < TRIES {
            self.state = State::Starting;
            effects.push(Effect::StartWorker);
        }
        self.send(effects);
    }

    fn send(&mut self, effects: &mut Vec<Effect>) {
        let patience = match self.state {
            _ if self.job.is_none() => return,
            State::Off => 0,
            State::Starting => PATIENCE_AT_START,
            State::Ready => {
                effects.extend(self.unsent.take().map(Effect::PostToWorker));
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

    pub fn hear_ready(&mut self, build: &str, effects: &mut Vec<Effect>) -> News {
        if build != BUILD {
            return self.fail(effects);
        }
        if self.state == State::Starting {
            self.state = State::Ready;
            self.send(effects);
        }
        None
    }

    pub fn hear_reply(&mut self, bytes: &[u8], effects: &mut Vec<Effect>) -> News {
        let Some((number, reply)) = decode::<(u32, Reply)>(bytes) else { return self.fail(effects) };
        let job = self.job.filter(|_| number == self.number)?;
        (self.failures, self.is_late) = (0, false);
        if matches!(reply, Reply::Progress(_)) {
            self.send(effects);
        } else {
            self.finish(effects);
        }
        Some((job, reply))
    }

    /// The table cannot wait for a bot. A person who has asked for something can, and may choose to.
    pub fn hear_silence(&mut self, effects: &mut Vec<Effect>) -> News {
        if self.state == State::Off || matches!(self.job?, Job::Move(_)) {
            return self.fail(effects);
        }
        self.is_late = true;
        None
    }

    pub fn fail(&mut self, effects: &mut Vec<Effect>) -> News {
        self.stop(effects);
        self.failures = self.failures.saturating_add(1);
        Some((self.finish(effects)?, Reply::Failed))
    }

    fn finish(&mut self, effects: &mut Vec<Effect>) -> Option<Job> {
        (self.unsent, self.is_late) = (None, false);
        self.job.take().inspect(|_| effects.push(Effect::StopTimer(Timer::Worker)))
    }

    fn stop(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::take(&mut self.state) != State::Off {
            effects.push(Effect::StopWorker);
        }
    }
}

/// Something that a person has asked the worker for.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaited<T> {
    /// So many percent are done.
    Working(u8),
    Failed,
    Done(T),
}

impl<T> Awaited<T> {
    pub fn done(&self) -> Option<&T> {
        if let Self::Done(it) = self { Some(it) } else { None }
    }

    pub(super) fn is_working(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    pub(super) fn retry(&mut self) {
        if self.done().is_none() {
            *self = Self::Working(0);
        }
    }
}
