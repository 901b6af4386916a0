use std::f32::consts::PI;

use super::RATE;
use super::Sound::{self, *};
use super::effects::LANDING;
use super::signal::{Rotor, sine};
use super::track::CEILING;

const ALL: [Sound; 13] =
    [Dice, CombatDie, Card, Crate, Coins, Sailing, Splash, Shortage, Chest, Bell, Cannon, Victory, Fanfare];
const SEEDS: u64 = 8;

fn check(sounds: &[Sound], holds: impl Fn(&[f32]) -> bool) {
    for sound in sounds {
        for seed in 0..SEEDS {
            assert!(holds(&sound.samples(seed)), "{sound:?} with seed {seed}");
        }
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The root mean square of the loudest tenth of a second.
fn loudness(samples: &[f32]) -> f32 {
    samples.windows(samples_in(0.1)).step_by(samples_in(0.02)).map(rms).fold(0.0, f32::max)
}

/// Roughly where the energy is, in hertz: the higher a wave, the more it changes between samples.
fn pitch(samples: &[f32]) -> f32 {
    let changes: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (rms(&changes) / rms(samples) / 2.0).asin() * RATE / PI
}

/// A tablet's speaker, which loses 12 dB an octave below about 250 Hz.
fn through_a_small_speaker(samples: &[f32]) -> Vec<f32> {
    let mut lows = [0.0; 2];
    let high_pass = |sample: f32, low: &mut f32| {
        *low += 0.07 * (sample - *low);
        sample - *low
    };
    samples.iter().map(|&sample| lows.iter_mut().fold(sample, high_pass)).collect()
}

#[test]
fn every_sample_is_a_number_under_the_ceiling() {
    check(&ALL, |samples| samples.iter().all(|sample| sample.abs() <= CEILING + f32::EPSILON));
}

#[test]
fn every_sound_is_heard_on_a_small_speaker_and_none_startles() {
    check(&ALL, |samples| (0.02..0.15).contains(&loudness(&through_a_small_speaker(samples))));
}

#[test]
fn no_sound_clicks_at_either_end() {
    check(&ALL, |samples| samples[0] == 0.0 && rms(&samples[samples.len() - samples_in(0.005)..]) < 3e-4);
}

#[test]
fn no_sound_is_piercing() {
    check(&ALL, |samples| pitch(samples) < 3_800.0);
}

#[test]
fn no_sound_drags_on() {
    for sound in ALL {
        let longest = if sound == Fanfare { 2.2 } else { 1.6 };
        check(&[sound], |samples| samples.len() <= samples_in(longest));
    }
}

#[test]
fn the_seed_alone_decides_the_samples() {
    for sound in ALL {
        assert!(sound.samples(1) == sound.samples(1), "{sound:?}");
        assert!(sound.samples(1) != sound.samples(2), "{sound:?}");
    }
}

#[test]
fn the_cannon_is_far_lower_than_the_coins() {
    check(&[Cannon], |samples| pitch(samples) < 1_100.0);
    check(&[Coins], |samples| pitch(samples) > 2_000.0);
}

#[test]
fn the_cannon_is_the_loudest_blow_even_on_a_small_speaker() {
    check(&[Cannon], |samples| loudness(&through_a_small_speaker(samples)) > 0.075);
    check(&[Dice, CombatDie, Crate], |samples| loudness(&through_a_small_speaker(samples)) < 0.075);
}

#[test]
fn a_crate_is_heard_as_it_lands() {
    check(&[Crate], |samples| {
        let first = samples.iter().position(|&sample| sample != 0.0);
        first.is_some_and(|first| first.abs_diff(samples_in(LANDING)) < samples_in(0.02))
    });
}

#[test]
fn the_sine_is_right_to_a_thousandth() {
    for angle in (-100..=100).map(|step| step as f32 / 100.0) {
        assert!((sine(angle) - (PI * angle).sin()).abs() < 1e-3, "{angle}");
    }
}

#[test]
fn a_rotor_keeps_its_pitch_and_its_size_for_a_second() {
    let mut rotor = Rotor::new(440.0);
    let sines: Vec<_> = (0..samples_in(1.0)).map(|_| rotor.advance().0).collect();
    assert!((pitch(&sines) - 440.0).abs() < 1.0);
    assert!((rms(&sines) - 0.5_f32.sqrt()).abs() < 0.01);
}
