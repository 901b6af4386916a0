//! The samples that a sound's parts are added to, and the chance that varies them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::envelope::Envelope;
use super::{RATE, SAMPLE_RATE};

/// No sample is larger, which leaves room for the tail of the sound before.
pub const CEILING: f32 = 0.7;
/// The ear judges loudness over about a tenth of a second.
const MOMENT: usize = SAMPLE_RATE as usize / 10;

pub struct Track {
    samples: Vec<f32>,
    rng: Xoshiro256PlusPlus,
    /// Multiplies every pitch alike, so that a tune stays in tune.
    pub tuning: f32,
    /// Multiplies every time alike.
    slowness: f32,
}

impl Track {
    pub fn new(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut track = Self { samples: Vec::new(), rng, tuning: 1.0, slowness: 1.0 };
        track.tuning = track.near(1.0, 0.03);
        track.slowness = track.near(1.0, 0.04);
        track
    }

    /// `value`, give or take the share `spread` of it.
    pub fn near(&mut self, value: f32, spread: f32) -> f32 {
        value * (1.0 + spread * (2.0 * self.rng.random::<f32>() - 1.0))
    }

    /// An endless supply of numbers between -1 and 1.
    pub fn white_noise(&mut self) -> impl FnMut() -> f32 + use<> {
        // A congruential generator is random enough for the ear, and far quicker in a build for size.
        let mut state: i32 = self.rng.random();
        move || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state as f32 / i32::MAX as f32
        }
    }

    /// Mixes in a part. `voice` is given the envelope's progress and its shape there, both from 0 to 1.
    pub fn add(&mut self, envelope: Envelope, mut voice: impl FnMut(f32, f32) -> f32) {
        let span = self.span(envelope.at, envelope.lasts());
        let shape = envelope.shape();
        let step = 1.0 / span.len() as f32;
        let mut count = 0.0;
        for sample in span {
            let progress = count * step;
            let strength = shape(progress);
            *sample += envelope.level * strength * voice(progress, strength);
            count += 1.0;
        }
    }

    /// The samples of a stretch of time. The track grows to hold them, so no part is cut short.
    pub fn span(&mut self, at: f32, lasts: f32) -> &mut [f32] {
        let index = |seconds: f32| (seconds * self.slowness * RATE) as usize;
        let start = index(at);
        let end = index(at + lasts);
        self.samples.resize(end.max(self.samples.len()), 0.0);
        &mut self.samples[start..end]
    }

    /// Squashes what is loud, as a blast overloads the ear. That adds body, and overtones to the bass.
    pub fn overload(&mut self) {
        for sample in &mut self.samples {
            *sample /= (1.0 + *sample * *sample).sqrt();
        }
    }

    /// Scales the mix so that its loudest moment has a root mean square near `loudness`. So no seed is
    /// startling, however its parts happen to add up.
    pub fn finish(mut self, loudness: f32) -> Vec<f32> {
        let mut energy = 0.0;
        let mut most_energy = 0.0;
        let mut peak = 0.0;
        for (index, &sample) in self.samples.iter().enumerate() {
            let leaving = if index < MOMENT { 0.0 } else { self.samples[index - MOMENT] };
            energy += sample * sample - leaving * leaving;
            if energy > most_energy {
                most_energy = energy;
            }
            if sample.abs() > peak {
                peak = sample.abs();
            }
        }
        let gain = (self.near(loudness, 0.1) / (most_energy / MOMENT as f32).sqrt()).min(CEILING / peak);
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self.samples
    }
}
