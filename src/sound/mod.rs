//! The game's sounds, computed from how wood, metal, water and air behave. There are no recordings, and a
//! seed makes each playing a little different. Times are in seconds and pitches in hertz.

mod bodies;
mod effects;
mod envelope;
mod events;
mod signal;
#[cfg(test)]
mod tests;
mod track;
mod tunes;
mod voices;

use track::Track;

pub const SAMPLE_RATE: u32 = 22_050;
const RATE: f32 = SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Sound {
    Dice,
    CombatDie,
    Card,
    Crate,
    Coins,
    Sailing,
    Splash,
    Shortage,
    Chest,
    Bell,
    Cannon,
    Victory,
    Fanfare,
}

impl Sound {
    /// One channel at [`SAMPLE_RATE`], within ±1, that starts and ends in silence.
    pub fn samples(self, seed: u64) -> Vec<f32> {
        // What is heard at every turn is quieter than what is rare, and so is what is high-pitched.
        let (play, loudness): (fn(&mut Track), f32) = match self {
            Self::Dice => (effects::dice, 0.05),
            Self::CombatDie => (effects::combat_die, 0.05),
            Self::Card => (effects::card, 0.03),
            Self::Crate => (effects::crate_landing, 0.09),
            Self::Coins => (effects::coins, 0.04),
            Self::Sailing => (effects::sailing, 0.045),
            Self::Splash => (effects::splash, 0.06),
            Self::Shortage => (effects::shortage, 0.085),
            Self::Chest => (effects::chest, 0.055),
            Self::Bell => (effects::bell, 0.08),
            Self::Cannon => (effects::cannon, 0.2),
            Self::Victory => (tunes::victory, 0.09),
            Self::Fanfare => (tunes::fanfare, 0.1),
        };
        let mut track = Track::new(seed);
        play(&mut track);
        track.finish(loudness)
    }
}
