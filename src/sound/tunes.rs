//! The two tunes, both on the chord of C major.

use super::bodies::STRING;
use super::envelope::{Envelope, blow};
use super::track::Track;

const C4: f32 = 261.63;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const C5: f32 = 2.0 * C4;
const E5: f32 = 2.0 * E4;

/// A flourish on plucked strings. It is short, since somebody has just lost.
pub fn victory(track: &mut Track) {
    let notes = [(0.0, G4, 0.8), (0.11, C5, 0.8), (0.24, C4, 0.6), (0.255, G4, 0.5), (0.27, E5, 1.0)];
    for (at, hertz, force) in notes {
        track.strike(at, STRING, hertz, force);
        track.noise(blow(at, 0.012, 0.25), [2_000.0, 1_500.0]);
    }
}

/// A horn call, whose last note two more horns join.
pub fn fanfare(track: &mut Track) {
    let call = [(0.0, C4, 0.05), (0.14, E4, 0.05), (0.28, G4, 0.05), (0.42, C5, 0.16), (0.7, G4, 0.05)];
    for (at, hertz, hold) in call {
        let level = track.near(1.0, 0.12);
        track.horn(Envelope { at, rise: 0.035, hold, fall: 0.15, level }, hertz);
    }
    for (at, hertz, level) in [(0.85, C5, 1.0), (0.86, E4, 0.45), (0.87, C4, 0.45)] {
        track.horn(Envelope { at, rise: 0.05, hold: 0.4, fall: 0.5, level }, hertz);
    }
}
