//! Learning the value network from self-play, by TD(λ). A seed gives the same weights on any number of cores,
//! however often the training is interrupted.

mod checkpoint;
mod optimiser;
mod self_play;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Network, Seeded};
use crate::rules::{Island, Track};
use optimiser::Optimiser;
use self_play::GAMES_PER_SITTING;

/// The games that the shipped weights were trained on.
pub const GAMES: u64 = 1_500_000;

/// A batch is played in this many sittings, each with a track and a gradient of its own.
const SITTINGS: u64 = 6;
const BATCH: u64 = SITTINGS * GAMES_PER_SITTING;
/// The rate falls from this to nothing.
const RATE: f32 = 1.2e-3;
/// A network that has learned already takes smaller steps, or it would forget more than it gains.
const FURTHER_RATE: f32 = 1e-4;

/// What is to be learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub games: u64,
    pub seed: u64,
    /// The shipped network goes on to learn this track alone. Otherwise a new one learns them all.
    pub speciality: Option<Track>,
}

/// A course under way.
pub struct Training {
    course: Course,
    batches: u64,
    network: Network,
    optimiser: Optimiser,
    gradients: Vec<Network>,
}

impl Training {
    pub fn new(course: Course) -> Self {
        let network = match course.speciality {
            Some(_) => Network::shipped().clone(),
            None => Network::untaught(&mut Seeded::seed_from_u64(course.seed)),
        };
        let gradients = vec![Network::zeroed(); SITTINGS as usize];
        Self { course, batches: 0, network, optimiser: Optimiser::new(), gradients }
    }

    pub fn games_played(&self) -> u64 {
        self.batches * BATCH
    }

    pub fn is_done(&self) -> bool {
        self.games_played() >= self.course.games
    }

    /// Plays a batch of games, and learns from them.
    pub fn advance(&mut self) {
        let Course { games, seed, speciality } = self.course;
        let left = 1.0 - self.games_played() as f32 / games as f32;
        // Early on only the result says anything. Later the network's own forecast is the quieter teacher.
        let lambda = 0.4 + if speciality.is_some() { 0.0 } else { 0.35 * left.powi(4) };
        self.batches += 1;
        self.gradients.par_iter_mut().enumerate().for_each(|(sitting, gradient)| {
            let mut rng =
                Seeded::seed_from_u64(seed.rotate_left(32) ^ (self.batches * SITTINGS + sitting as u64));
            let track = speciality.unwrap_or_else(|| any_track(&mut rng));
            self_play::sit(&self.network, track, lambda, gradient, &mut rng);
        });
        let rate = if speciality.is_some() { FURTHER_RATE } else { RATE };
        let warm_up = (self.batches as f32 / 100.0).min(1.0);
        self.optimiser.descend(&mut self.network, &mut self.gradients, rate * left * warm_up);
    }

    /// Goes on to the end of the course.
    pub fn finish(mut self) -> Network {
        while !self.is_done() {
            self.advance();
        }
        self.network
    }
}

/// Any island, the box's most often, and one time in three with shuffled waters.
fn any_track(rng: &mut Seeded) -> Track {
    let island = Island::all().choose(rng).filter(|_| rng.random_ratio(3, 4)).unwrap_or(Island::printed());
    let shuffles = rng.random_ratio(1, 3).then(|| std::iter::repeat_with(|| Track::shuffled(island, rng)));
    shuffles.and_then(|mut deals| deals.find(|deal| !is_kept_out(deal))).unwrap_or(Track::printed(island))
}

/// One shuffle in eight is never trained on, so that the network can be tried on waters that it has not seen.
pub fn is_kept_out(track: &Track) -> bool {
    track.is_shuffled() && track.lairs().iter().map(|lair| lair.index()).sum::<usize>() % 8 == 0
}
