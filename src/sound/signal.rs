//! Oscillators and a filter. They run for every sample, so they need no more than arithmetic.

use super::RATE;

/// Hertz to half turns a sample.
const STEP: f32 = 2.0 / RATE;

/// The sine of an angle between -1 and 1 half turns, to within a thousandth.
pub fn sine(angle: f32) -> f32 {
    let square = angle * angle;
    angle * (1.0 - square) * (3.1395 + square * (0.4388 * square - 1.9985))
}

/// An angle that goes round, in half turns, at a pitch that may change.
#[derive(Default)]
pub struct Phase(f32);

impl Phase {
    pub fn advance(&mut self, hertz: f32) -> f32 {
        self.0 += hertz * STEP;
        if self.0 > 1.0 {
            self.0 -= 2.0;
        }
        self.0
    }
}

/// A point that goes round the unit circle at one pitch, below 5,000 Hz. It is quicker than a [`Phase`].
pub struct Rotor {
    point: (f32, f32),
    turn: (f32, f32),
}

impl Rotor {
    pub fn new(hertz: f32) -> Self {
        // A cosine as rough as the sine would make the point spiral away.
        let sin = sine(hertz * STEP);
        Self { point: (0.0, 1.0), turn: (sin, (1.0 - sin * sin).sqrt()) }
    }

    /// The next sine and cosine.
    pub fn advance(&mut self) -> (f32, f32) {
        let ((y, x), (sin, cos)) = (self.point, self.turn);
        self.point = (y * cos + x * sin, x * cos - y * sin);
        self.point
    }
}

/// Adds a sine wave that dies away to a thousandth over `samples`. Each value follows from the two
/// before it, which is several times quicker than an oscillator in an envelope.
pub fn ring(samples: &mut [f32], hertz: f32, level: f32) {
    const LN_1000: f32 = 6.9;
    let decay = 1.0 - LN_1000 / samples.len() as f32;
    let stiffness = stiffness(hertz);
    let pull = decay * (2.0 - stiffness * stiffness);
    let drag = decay * decay;
    let mut now = 0.0;
    let mut next = level * sine(hertz * STEP);
    for sample in samples {
        *sample += now;
        (now, next) = (next, pull * next - drag * now);
    }
}

/// Chamberlin's state-variable filter: a mass on a spring, which answers most to its own pitch.
#[derive(Default)]
pub struct Resonator {
    position: f32,
    speed: f32,
}

impl Resonator {
    /// A `damping` near 0 rings, and 1 only colours. At 1 it is stable up to a stiffness of 1.2.
    pub fn push(&mut self, force: f32, stiffness: f32, damping: f32) -> f32 {
        self.position += stiffness * self.speed;
        self.speed += stiffness * (force - damping * self.speed - self.position);
        self.speed
    }
}

/// What tunes a [`Resonator`] to `hertz`.
pub fn stiffness(hertz: f32) -> f32 {
    2.0 * sine(hertz / RATE)
}
