//! Things that ring when struck. The ear tells wood from metal by how long the modes last, and a string
//! from a bell by whether they are harmonics.

/// One way in which a body vibrates.
pub struct Mode {
    /// Its pitch, as a multiple of the body's.
    pub ratio: f32,
    /// The time in which it falls to a thousandth.
    pub lasts: f32,
    pub level: f32,
}

pub type Body = &'static [Mode];

const fn mode(ratio: f32, lasts: f32, level: f32) -> Mode {
    Mode { ratio, lasts, level }
}

pub const DIE: Body = &[mode(1.0, 0.03, 1.0), mode(1.47, 0.022, 0.7), mode(2.13, 0.014, 0.4)];

pub const PLANK: Body = &[
    mode(1.0, 0.1, 0.8),
    mode(1.72, 0.07, 1.0),
    mode(2.76, 0.05, 0.7),
    mode(4.1, 0.035, 0.5),
    mode(5.9, 0.02, 0.3),
];

/// A barrel or a hold: the air inside rings on after the wood.
pub const HOLLOW: Body =
    &[mode(1.0, 0.36, 1.0), mode(1.59, 0.2, 0.8), mode(2.3, 0.15, 0.7), mode(3.4, 0.09, 0.5)];

/// The lowest modes of a free disc.
pub const COIN: Body = &[mode(1.0, 0.24, 1.0), mode(1.73, 0.17, 0.55), mode(2.33, 0.11, 0.3)];

/// Hum, prime, minor third, fifth, nominal and above. No bell is quite round, so the prime comes as a
/// pair that beats.
pub const BELL: Body = &[
    mode(0.5, 1.2, 0.2),
    mode(1.0, 1.25, 0.7),
    mode(1.006, 1.0, 0.3),
    mode(1.19, 0.9, 0.5),
    mode(1.51, 0.5, 0.2),
    mode(2.0, 1.1, 0.8),
    mode(2.66, 0.4, 0.3),
    mode(3.01, 0.35, 0.3),
    mode(4.15, 0.2, 0.15),
    mode(5.43, 0.08, 0.12),
];

pub const CHIME: Body = &[mode(1.0, 0.6, 1.0), mode(2.76, 0.15, 0.15)];

pub const STRING: Body = &[
    mode(1.0, 1.0, 1.0),
    mode(2.0, 0.65, 0.7),
    mode(3.0, 0.4, 0.4),
    mode(4.01, 0.25, 0.2),
    mode(5.02, 0.15, 0.15),
    mode(7.04, 0.07, 0.1),
];
