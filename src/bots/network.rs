//! The value network: from a seat's outlook to its chance to win.
//!
//! One layer looks at the seat's own ship. Another looks at each rival in turn, and its outputs are
//! added up, so one network serves every table size. A third layer mixes the two.

use std::sync::LazyLock;

use super::Judge;
use super::features::{FaceDown, OWN_ROWS, Outlook, RIVAL_ROWS};
use super::fingerprint::fingerprint;
use super::layer::{Layer, Units, dot};
use crate::rules::{Game, Race, Seat, Secrets};

pub(super) const OWN: usize = 128;
pub(super) const RIVAL: usize = 64;
pub(super) const MIX: usize = 64;

/// Each seat's rating knows one hand only, so together they know more than their plain shares say.
/// Unsharpened, positions rated 70% are won up to 76% of the time.
const SHARPENING: f32 = 1.1;

/// Why a file of weights is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWeights {
    /// Its fingerprint is not that of the features.
    Stale,
    WrongSize,
}

impl BadWeights {
    pub fn message(self) -> &'static str {
        match self {
            Self::Stale => "the weights are for other inputs than this build's: run `jamaica-cli train`",
            Self::WrongSize => "the weights do not have the network's shape",
        }
    }
}

#[derive(Clone)]
pub struct Network {
    pub(super) own: Layer<OWN>,
    pub(super) rival: Layer<RIVAL>,
    pub(super) mix: Layer<MIX>,
    pub(super) out: Layer<MIX>,
}

impl Network {
    /// The network that `jamaica-cli train` made.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin"))
                .unwrap_or_else(|why| panic!("{}", why.message()))
        });
        &SHIPPED
    }

    pub(super) fn zeroed() -> Self {
        Self {
            own: Layer::zeroed(OWN_ROWS),
            rival: Layer::zeroed(RIVAL_ROWS),
            mix: Layer::zeroed(1 + OWN + RIVAL),
            out: Layer::zeroed(1),
        }
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let own = self.own.0.iter_mut().map(|row| row.0.as_mut_slice());
        let rival = self.rival.0.iter_mut().map(|row| row.0.as_mut_slice());
        own.chain(rival).chain(self.mix.0.iter_mut().chain(&mut self.out.0).map(|row| row.0.as_mut_slice()))
    }

    /// The fingerprint of the inputs, a `u64`. Then each row as a scale, an `f32`, and its weights as
    /// signed bytes. Numbers are little-endian.
    pub fn to_bytes(mut self) -> Vec<u8> {
        let mut bytes = fingerprint().to_le_bytes().to_vec();
        for row in self.rows_mut() {
            let scale = row.iter().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.iter().map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let rows = bytes.strip_prefix(&fingerprint().to_le_bytes()).ok_or(BadWeights::Stale)?;
        Self::from_rows(rows).ok_or(BadWeights::WrongSize)
    }

    fn from_rows(mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zeroed();
        for row in network.rows_mut() {
            let (scale, weights) = bytes.split_off(..4 + row.len())?.split_first_chunk()?;
            for (weight, byte) in row.iter_mut().zip(weights) {
                *weight = f32::from(byte.cast_signed()) * f32::from_le_bytes(*scale);
            }
        }
        bytes.is_empty().then_some(network)
    }

    /// Each player's chance to win, between two turns, as somebody sees it who is shown every
    /// treasure. They add up to one.
    pub fn open_chances(&self, game: &Game) -> Vec<f32> {
        let race = game.race();
        let estimate = |rival| FaceDown { points: game.secrets(rival).stash.points() as f32, unknown: 0 };
        let chance = |seat| match race.is_over() {
            true => game.share_of_win(seat),
            false => {
                self.chance(&Outlook::knowing(race, seat, game.secrets(seat), estimate)).powf(SHARPENING)
            }
        };
        let chances: Vec<f32> = race.players().iter().map(chance).collect();
        let total: f32 = chances.iter().sum();
        chances.into_iter().map(|chance| chance / total).collect()
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn chance(&self, outlook: &Outlook) -> f32 {
        let mut rivals = [0.0; RIVAL];
        for rival in outlook.rivals() {
            pool(&mut rivals, &self.rival.activate(&outlook.rival_inputs(rival)));
        }
        let mix = mix_inputs(&self.own.activate(&outlook.own_inputs()), &rivals);
        self.output(&self.mix.activate(&mix))
    }

    #[inline]
    pub(super) fn output(&self, mixed: &[f32; MIX]) -> f32 {
        1.0 / (1.0 + (-dot(mixed, &self.out.0[0].0).max(-40.0)).exp())
    }
}

#[inline]
pub(super) fn pool(pooled: &mut [f32; RIVAL], rival: &[f32; RIVAL]) {
    pooled.iter_mut().zip(rival).for_each(|(sum, unit)| *sum += unit);
}

#[inline]
pub(super) fn mix_inputs(own: &[f32; OWN], rivals: &[f32; RIVAL]) -> Units<3> {
    let halves = own.as_chunks().0;
    Units([halves[0], halves[1], *rivals])
}

impl Judge for Network {
    /// The chance to win. A trace of the seat's own progress is added, so that it still plays
    /// sensibly when the game is as good as won or lost.
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let progress = race.visible_score(seat) - race.to_go(seat);
        self.chance(&Outlook::new(race, seat, own)) + 2e-5 * progress as f32
    }
}
