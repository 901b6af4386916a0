//! A challenge in the fragment of a link: `#race=VERSION.SEED.SCORE.CHECK`.

use super::link::as_link;
use super::{Fault, RACE_VERSION, digest};

pub(super) const MARK: &str = "#race=";
const LONGEST_SEED: usize = 40;

/// A race, and the score to beat in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub seed: String,
    pub score: i32,
}

impl Challenge {
    /// `None` for a seed that would not survive in a link.
    pub fn new(seed: &str, score: i32) -> Option<Self> {
        let is_plain = seed.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_plain && seed.len() <= LONGEST_SEED).then(|| Self { seed: seed.into(), score })
    }

    /// It ends in four digits of its own digest, so that a link which is cut short opens no other race.
    pub fn fragment(&self) -> String {
        let payload = format!("{RACE_VERSION}.{}.{}", self.seed, self.score);
        format!("{MARK}{payload}.{:04x}", digest(&payload) & 0xffff)
    }

    /// The challenge in a link or a message, if that has one.
    pub fn within(text: &str) -> Option<Result<Self, Fault>> {
        let link = as_link(text, MARK)?;
        let mut tries = link.split(MARK).skip(1).map(Self::read);
        let first = tries.next()?;
        Some(first.or_else(|fault| tries.find_map(Result::ok).ok_or(fault)))
    }

    fn read(payload: &str) -> Result<Self, Fault> {
        let mut parts = payload.split('.');
        let version = parts.next().and_then(|version| version.parse().ok());
        if let Some(version) = version.filter(|&version| version > RACE_VERSION) {
            return Err(Fault::NewerVersion(version));
        }
        let challenge = parts.next().and_then(|seed| Self::new(seed, parts.next()?.parse().ok()?));
        challenge.filter(|it| payload.starts_with(&it.fragment()[MARK.len()..])).ok_or(Fault::BrokenLink)
    }
}
