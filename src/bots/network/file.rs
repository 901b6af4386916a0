//! The file of weights: the fingerprint of the inputs, a `u64`, and then each layer as a step, an `f32`, and
//! each weight as a signed byte that counts those steps. Numbers are little-endian.

use super::Network;
use super::fingerprint::fingerprint;

/// The steps in a layer's typical weight. Coarser ones pack better, and are less exact.
const STEPS: f32 = 14.0;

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

impl Network {
    pub fn to_bytes(mut self) -> Vec<u8> {
        let mut bytes = fingerprint().to_le_bytes().to_vec();
        for rows in self.layers() {
            let weights = rows.iter().flat_map(|row| row.iter());
            let squares: f32 = weights.clone().map(|weight| weight * weight).sum();
            let typical = (squares / weights.clone().count() as f32).sqrt();
            let largest = weights.clone().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs()));
            // The few weights of the last layer weigh the most, and cost nothing to keep exact.
            let step = if rows.len() == 1 { 0.0 } else { typical / STEPS }.max(largest / 127.0);
            bytes.extend(step.to_le_bytes());
            bytes.extend(weights.map(|weight| ((weight / step).round() as i8).cast_unsigned()));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let layers = bytes.strip_prefix(&fingerprint().to_le_bytes()).ok_or(BadWeights::Stale)?;
        Self::from_layers(layers).ok_or(BadWeights::WrongSize)
    }

    fn from_layers(mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zeroed();
        for rows in network.layers() {
            let step = f32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?);
            for row in rows {
                for (byte, weight) in bytes.split_off(..row.len())?.iter().zip(row) {
                    *weight = f32::from(byte.cast_signed()) * step;
                }
            }
        }
        bytes.is_empty().then_some(network)
    }
}
