//! A training as bytes, from which it goes on exactly as it would have.

use serde::{Deserialize, Serialize};

use super::{Course, Training};
use crate::bots::network::fingerprint;

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    fingerprint: u64,
    course: Course,
    batches: u64,
    numbers: Vec<f32>,
}

impl Training {
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let numbers = self.numbers().map(|number| *number).collect();
        let checkpoint =
            Checkpoint { fingerprint: fingerprint(), course: self.course, batches: self.batches, numbers };
        postcard::to_allocvec(&checkpoint).unwrap_or_default()
    }

    /// The training of `course` that `bytes` hold, or what is wrong with them.
    pub fn resume(course: Course, bytes: &[u8]) -> Result<Self, &'static str> {
        let saved: Checkpoint = postcard::from_bytes(bytes).map_err(|_| "it is damaged, or no checkpoint")?;
        let mut training = Self::new(course);
        if saved.course != course {
            return Err("it is of a training with other arguments");
        } else if saved.fingerprint != fingerprint() || saved.numbers.len() != training.numbers().count() {
            return Err("it is of another build's network");
        }
        for (number, saved) in training.numbers().zip(saved.numbers) {
            *number = saved;
        }
        training.batches = saved.batches.min(course.games.div_ceil(super::BATCH));
        Ok(training)
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.network.rows().chain(self.optimiser.mean.rows()).chain(self.optimiser.square.rows()).flatten()
    }
}
