//! What each sound that is not a tune is made of. Levels only weigh the parts of one sound.

use super::bodies::{BELL, CHIME, COIN, DIE, HOLLOW, PLANK};
use super::envelope::{Envelope, blow, held, swell};
use super::track::Track;

/// When the goods that are drawn flying to a hold land in it.
pub const LANDING: f32 = 0.38;

/// Two dice, shaken in the hand and thrown.
pub fn dice(track: &mut Track) {
    for shake in [0.01, 0.04, 0.07, 0.13, 0.16, 0.19] {
        let at = shake + track.near(0.01, 1.0);
        let hertz = track.near(1_500.0, 0.2);
        track.strike(at, DIE, hertz, 0.45);
        track.noise(blow(at, 0.025, 0.2), [1_100.0, 900.0]);
    }
    bounce(track, 0.3, 0.11, 1_500.0);
    let later = track.near(0.345, 0.04);
    bounce(track, later, 0.13, 1_750.0);
}

/// One die, and a heavier one.
pub fn combat_die(track: &mut Track) {
    bounce(track, 0.0, 0.15, 1_150.0);
}

/// A die loses a share of its speed at each bounce, so they come ever quicker and softer.
fn bounce(track: &mut Track, mut at: f32, mut flight: f32, hertz: f32) {
    let mut force = 1.0;
    while flight > 0.012 {
        let die = track.near(hertz, 0.1);
        let table = track.near(hertz / 5.0, 0.05);
        track.strike(at, DIE, die, force);
        track.strike(at, PLANK, table, 0.35 * force);
        track.noise(blow(at, 0.012, 0.6 * force), [2_600.0, 1_800.0]);
        at += flight;
        flight *= track.near(0.73, 0.1);
        force *= track.near(0.8, 0.12);
    }
}

/// A card slides from the hand and is laid on the table.
pub fn card(track: &mut Track) {
    track.noise(Envelope { rise: 0.08, ..swell(0.0, 0.16, 0.4) }, [1_100.0, 3_000.0]);
    let laid = track.near(0.125, 0.1);
    track.noise(blow(laid, 0.05, 1.0), [1_700.0, 800.0]);
    track.strike(laid, PLANK, 230.0, 0.2);
}

/// A crate comes down on one edge, and then flat.
pub fn crate_landing(track: &mut Track) {
    let hertz = track.near(150.0, 0.08);
    track.strike(LANDING, HOLLOW, hertz, 0.7);
    for (at, force) in [(LANDING, 1.0), (LANDING + track.near(0.075, 0.25), 0.45)] {
        let slat = track.near(250.0, 0.12);
        track.strike(at, PLANK, slat, 0.8 * force);
        track.noise(blow(at, 0.1, 0.8 * force), [600.0, 250.0]);
    }
}

/// A few coins drop on a pile, and each skips once.
pub fn coins(track: &mut Track) {
    let mut at = 0.0;
    for force in [0.8, 1.0, 0.7, 0.8, 0.45] {
        let hertz = track.near(2_500.0, 0.18);
        let skip = track.near(0.03, 0.4);
        track.strike(at, COIN, hertz, force);
        track.strike(at + skip, COIN, hertz, 0.35 * force);
        track.noise(blow(at, 0.015, 0.7 * force), [3_200.0, 2_000.0]);
        at += track.near(0.075, 0.45);
    }
}

/// The hull leans into a wave, and rights itself.
pub fn sailing(track: &mut Track) {
    track.noise(swell(0.0, 1.1, 0.5), [350.0, 800.0]);
    track.noise(swell(0.3, 0.85, 0.2), [1_900.0, 900.0]);
    let leans = track.near(0.08, 0.6);
    let rights = track.near(0.6, 0.1);
    track.creak(Envelope { rise: 0.15, hold: 0.15, ..held(leans, 0.5, 1.3) }, [32.0, 75.0], 390.0);
    track.creak(swell(rights, 0.5, 1.1), [70.0, 25.0], 320.0);
    bubbles(track, 0.3, 4, 0.12);
}

/// A slap, the gulp of the hollow closing, and the spray falling back.
pub fn splash(track: &mut Track) {
    track.noise(Envelope { rise: 0.006, ..blow(0.0, 0.16, 0.9) }, [1_300.0, 500.0]);
    let gulp = track.near(250.0, 0.15);
    track.bubble(0.05, gulp, 1.0);
    track.noise(Envelope { rise: 0.09, ..blow(0.04, 0.65, 0.45) }, [2_300.0, 1_100.0]);
    bubbles(track, 0.1, 10, 0.55);
}

fn bubbles(track: &mut Track, mut at: f32, count: u8, mut level: f32) {
    for _ in 0..count {
        at += track.near(0.045, 0.6);
        let hertz = track.near(800.0, 0.5);
        track.bubble(at, hertz, level);
        level *= 0.85;
    }
}

/// Knocks on empty barrels, each lower than the last, and a groan from the ship.
pub fn shortage(track: &mut Track) {
    for (at, hertz) in [(0.0, 294.0), (0.19, 247.0), (0.42, 196.0)] {
        track.strike(at, HOLLOW, hertz, 1.0);
        track.noise(blow(at, 0.03, 0.6), [900.0, 600.0]);
    }
    track.creak(swell(0.45, 0.65, 0.9), [105.0, 30.0], 290.0);
}

/// The latch, the hinge, and a glitter on a pentatonic scale, where no notes clash.
pub fn chest(track: &mut Track) {
    track.strike(0.0, PLANK, 330.0, 0.6);
    track.strike(0.012, DIE, 1_700.0, 0.5);
    track.creak(Envelope { rise: 0.12, hold: 0.16, ..held(0.05, 0.45, 0.3) }, [110.0, 260.0], 700.0);
    let mut at = 0.45;
    for hertz in [784.0, 1_047.0, 1_175.0, 1_568.0, 1_319.0, 1_760.0, 2_093.0] {
        track.strike(at, CHIME, hertz, 0.5);
        at += track.near(0.065, 0.25);
    }
}

/// A ship's bell is rung in pairs of strokes.
pub fn bell(track: &mut Track) {
    for (at, force) in [(0.0, 0.85), (track.near(0.26, 0.08), 1.0)] {
        track.strike(at, BELL, 740.0, force);
        track.noise(blow(at, 0.015, 0.5), [2_600.0, 2_000.0]);
    }
}

/// The crack, the boom, and its echoes rolling back over the water.
pub fn cannon(track: &mut Track) {
    track.tone(blow(0.0, 0.6, 1.0), [115.0, 35.0]);
    // A small speaker plays nothing of that tone, so the boom must be higher as well.
    track.tone(blow(0.0, 0.22, 0.7), [290.0, 110.0]);
    track.noise(blow(0.0, 0.7, 1.5), [430.0, 100.0]);
    for (at, level) in [(0.2, 0.4), (0.52, 0.22)] {
        let at = track.near(at, 0.15);
        track.noise(Envelope { rise: 0.1, ..blow(at, 0.8, level) }, [260.0, 110.0]);
    }
    track.overload();
    // The crack comes after that, to stand out from the boom.
    track.noise(blow(0.0, 0.06, 0.55), [2_200.0, 800.0]);
}
