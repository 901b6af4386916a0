//! When one part of a sound is heard, and how loudly.

/// Rises from silence to `level`, stays there, and dies away to silence, so that no part clicks.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub at: f32,
    pub rise: f32,
    pub hold: f32,
    pub fall: f32,
    pub level: f32,
}

/// Loudest at once, like anything that is hit.
pub fn blow(at: f32, lasts: f32, level: f32) -> Envelope {
    Envelope { at, rise: 0.001, hold: 0.0, fall: lasts, level }
}

/// Comes and goes, like a wave.
pub fn swell(at: f32, lasts: f32, level: f32) -> Envelope {
    Envelope { at, rise: 0.3 * lasts, hold: 0.0, fall: 0.7 * lasts, level }
}

/// Keeps its level while something pushes or blows.
pub fn held(at: f32, lasts: f32, level: f32) -> Envelope {
    Envelope { at, rise: 0.05, hold: 0.6 * lasts - 0.05, fall: 0.4 * lasts, level }
}

impl Envelope {
    pub fn lasts(self) -> f32 {
        self.rise + self.hold + self.fall
    }

    /// The share of the full level, from 0 to 1, as the envelope's progress goes from 0 to 1.
    pub fn shape(self) -> impl Fn(f32) -> f32 {
        let rising = self.lasts() / self.rise;
        let falling = self.lasts() / self.fall;
        move |progress| {
            let up = up_to_one(progress * rising);
            let down = up_to_one((1.0 - progress) * falling);
            // A cube sounds much like exponential decay, and does reach zero.
            up * (2.0 - up) * down * down * down
        }
    }
}

/// In wasm `f32::min` must look out for NaN, which is too slow for every sample.
fn up_to_one(value: f32) -> f32 {
    if value < 1.0 { value } else { 1.0 }
}
