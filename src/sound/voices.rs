//! The few ways of making a noise that all the sounds share. A pair of pitches is a glide.

use super::RATE;
use super::bodies::Body;
use super::envelope::{Envelope, blow};
use super::signal::{Phase, Resonator, Rotor, ring, sine, stiffness};
use super::track::Track;

impl Track {
    pub fn tone(&mut self, envelope: Envelope, [from, to]: [f32; 2]) {
        let hertz = from * self.tuning;
        let glide = (to - from) * self.tuning;
        let mut phase = Phase::default();
        self.add(envelope, |progress, _| sine(phase.advance(hertz + glide * progress)));
    }

    /// No two blows land on the same spot, so each wakes the modes in its own proportions.
    pub fn strike(&mut self, at: f32, body: Body, hertz: f32, force: f32) {
        for mode in body {
            let hertz = hertz * mode.ratio * self.tuning;
            let level = self.near(force * mode.level, 0.3);
            ring(self.span(at, mode.lasts), hertz, level);
        }
    }

    /// A bubble's pitch rises as it nears the surface, and a large one is lower and lasts longer.
    pub fn bubble(&mut self, at: f32, hertz: f32, level: f32) {
        self.tone(Envelope { rise: 0.004, ..blow(at, 50.0 / hertz, level) }, [hertz, 1.9 * hertz]);
    }

    /// A broad band of noise, about as loud at any pitch up to its limit of 4,000 Hz.
    pub fn noise(&mut self, envelope: Envelope, [from, to]: [f32; 2]) {
        let from = stiffness(from * self.tuning);
        let to = stiffness(to * self.tuning);
        let mut white = self.white_noise();
        let mut band = Resonator::default();
        let mut smooth = 0.0;
        let gain = 3.0 / from.sqrt();
        self.add(envelope, |progress, _| {
            let stiffness = from + (to - from) * progress;
            // The band alone lets through a hiss that tires the ear.
            smooth += 0.7 * stiffness * (band.push(white(), stiffness, 1.0) - smooth);
            gain * smooth
        });
    }

    /// A joint under load sticks and slips, at a rate that glides, and each slip knocks on wood that
    /// rings at `hertz`.
    pub fn creak(&mut self, envelope: Envelope, [from, to]: [f32; 2], hertz: f32) {
        let from = self.near(from, 0.15);
        let to = self.near(to, 0.15);
        let bulge = self.near(0.25, 0.8);
        let mut wood =
            [1.0, 1.63, 2.7].map(|ratio| (Resonator::default(), stiffness(self.near(hertz * ratio, 0.08))));
        let mut white = self.white_noise();
        let mut stuck_for = 0.0;
        let mut knock = 0.0;
        self.add(envelope, |progress, _| {
            // A knock of a few samples is duller than a click. It is cut off, as subnormals are slow.
            knock = if knock > 0.01 { 0.5 * knock } else { 0.0 };
            stuck_for -= 1.0;
            if stuck_for < 0.0 {
                let slips = (from + (to - from) * progress) * (1.0 + bulge * sine(progress));
                stuck_for += RATE / slips * (1.0 + 0.08 * white());
                knock = 2.3 + 0.8 * white();
            }
            let mut sum = 0.0;
            for (mode, stiffness) in &mut wood {
                sum += mode.push(knock, *stiffness, 0.07);
            }
            sum
        });
    }

    /// Brass grows brighter as it grows louder. No two players are quite in tune, which warms a chord.
    pub fn horn(&mut self, envelope: Envelope, hertz: f32) {
        let mut lips = Rotor::new(self.near(hertz * self.tuning, 0.003));
        self.add(envelope, |progress, strength| {
            let (sine, cosine) = lips.advance();
            // The sum of all harmonics, each `bright` times the one below, has this closed form.
            let bright = 0.25 + strength * (0.42 - 0.1 * progress);
            sine / (1.0 + bright * (bright - 2.0 * cosine))
        });
    }
}
