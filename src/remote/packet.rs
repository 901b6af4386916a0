//! A message as bytes. This layout is the same in every protocol version, so that a mismatch can be told.
//!
//! A packet is a list of envelopes, sealed with the table's secret. An envelope names a guest, and holds one
//! message between that guest and the host, sealed with their keys: its version, its direction, and its
//! compressed and padded content.

use std::cmp::Ordering;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rand::CryptoRng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::keys::{PairCipher, PublicKey, TableSecret};
use super::{Outdated, PROTOCOL};
use crate::request::{decode, encode};

const COMPRESSION: u8 = 6;
/// Sizes are multiples of this.
const GRAIN: usize = 256;

/// A pair's box is the same both ways, so a message says which way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Direction {
    ToHost,
    ToGuests,
}

impl Direction {
    pub fn topic(self, host: PublicKey) -> String {
        let way = match self {
            Self::ToHost => "up",
            Self::ToGuests => "down",
        };
        format!("jamaica/{}/{way}", host.label())
    }

    /// In bytes. A larger packet is dropped unread.
    pub fn largest_packet(self) -> usize {
        match self {
            Self::ToHost => 2_048,
            Self::ToGuests => 262_144,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Envelope {
    pub guest: PublicKey,
    pub sealed: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Plain {
    pub version: u16,
    pub direction: Direction,
    pub content: Vec<u8>,
}

fn compress(message: &impl Serialize) -> Vec<u8> {
    compress_to_vec(&encode(message), COMPRESSION)
}

/// How many bytes this would take in a message.
pub(super) fn size_of(part: &impl Serialize) -> usize {
    compress(part).len()
}

/// The message is padded to fill `room`, so that its size tells only what `room` does.
pub(super) fn seal(
    message: &impl Serialize,
    direction: Direction,
    room: usize,
    cipher: &PairCipher,
    rng: &mut impl CryptoRng,
) -> Vec<u8> {
    let mut content = compress(message);
    content.resize(content.len().max(room).next_multiple_of(GRAIN), 0);
    cipher.seal(&encode(&Plain { version: PROTOCOL, direction, content }), rng)
}

/// `None` is junk.
pub(super) fn open<T: DeserializeOwned>(
    sealed: &[u8],
    direction: Direction,
    cipher: &PairCipher,
) -> Option<Result<T, Outdated>> {
    let plain = decode::<Plain>(&cipher.open(sealed)?).filter(|plain| plain.direction == direction)?;
    match PROTOCOL.cmp(&plain.version) {
        Ordering::Less => Some(Err(Outdated::This)),
        Ordering::Greater => Some(Err(Outdated::Other)),
        Ordering::Equal => {
            let limit = 16 * direction.largest_packet();
            decode(&decompress_to_vec_with_limit(&plain.content, limit).ok()?).map(Ok)
        }
    }
}

/// In as few packets as hold them.
pub(super) fn pack(envelopes: &[Envelope], secret: TableSecret, rng: &mut impl CryptoRng) -> Vec<Vec<u8>> {
    let largest = envelopes.iter().map(|envelope| envelope.sealed.len()).max().unwrap_or(0);
    let at_once = Direction::ToGuests.largest_packet() / (largest + GRAIN);
    envelopes.chunks(at_once.max(1)).map(|some| secret.cipher().seal(&encode(&some), rng)).collect()
}

/// `None` is junk.
pub(super) fn unpack(packet: &[u8], direction: Direction, secret: TableSecret) -> Option<Vec<Envelope>> {
    if packet.len() > direction.largest_packet() {
        return None;
    }
    decode(&secret.cipher().open(packet)?)
}
