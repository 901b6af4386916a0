//! The keys, and the two kinds of NaCl box that they lock.

use crypto_box::SalsaBox;
use crypto_box::aead::{Aead, KeyInit};
use crypto_secretbox::XSalsa20Poly1305;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

/// What a device is known by, at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicKey([u8; 32]);

/// It never leaves its device.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PrivateKey([u8; 32]);

/// Whoever has the invitation has this. It only keeps strangers out.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TableSecret([u8; 32]);

/// Seals and opens. What it opens was sealed by somebody with the same key.
pub(super) struct Cipher<A>(A);

/// Between the host and one guest.
pub(super) type PairCipher = Cipher<SalsaBox>;

const NONCE_BYTES: usize = 24;

impl PublicKey {
    /// Enough of it to tell one table from any other, in hexadecimal.
    pub(super) fn label(self) -> String {
        self.0[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl PrivateKey {
    pub fn new(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(crypto_box::SecretKey::from(self.0).public_key().to_bytes())
    }

    pub fn cipher_with(&self, other: PublicKey) -> PairCipher {
        Cipher(SalsaBox::new(&other.0.into(), &self.0.into()))
    }
}

impl TableSecret {
    pub fn new(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    pub fn cipher(self) -> Cipher<XSalsa20Poly1305> {
        Cipher(XSalsa20Poly1305::new(&self.0.into()))
    }
}

impl<A: Aead<NonceSize = crypto_box::aead::consts::U24>> Cipher<A> {
    /// A random nonce, and then the box.
    pub fn seal(&self, plain: &[u8], rng: &mut impl CryptoRng) -> Vec<u8> {
        let nonce: [u8; NONCE_BYTES] = rng.random();
        let sealed = self.0.encrypt(&nonce.into(), plain).expect("a box holds any text that fits in memory");
        [nonce.as_slice(), &sealed].concat()
    }

    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        self.0.decrypt(nonce.into(), sealed).ok()
    }
}
