//! How a guest finds a table: the invitation, and the site's list of brokers that the host takes it from.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::keys::{PublicKey, TableSecret};
use crate::record::link::{self, JOIN_MARK};
use crate::record::{Fault, digest};
use crate::request::encode;
use crate::saves::Broker;

/// Of the link.
const VERSION: u8 = 1;
/// Every message goes through each of them.
pub const MOST_BROKERS: usize = 3;
/// More letters than any invitation has.
const LONGEST: usize = 1_000;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub(super) secret: TableSecret,
    pub(super) host: PublicKey,
    pub brokers: Vec<Broker>,
}

impl Invite {
    pub fn fragment(&self) -> String {
        JOIN_MARK.to_owned() + &URL_SAFE_NO_PAD.encode(encode(&(VERSION, self, self.checksum())))
    }

    /// With a mistyped key a guest would wait for a host that never comes.
    fn checksum(&self) -> [u8; 2] {
        (digest(&URL_SAFE_NO_PAD.encode(encode(self))) as u16).to_le_bytes()
    }

    /// `None` unless the text has one. Whatever follows it in the text is passed over.
    pub fn within(text: &str) -> Option<Result<Self, Fault>> {
        let link = link::as_link(text, JOIN_MARK)?;
        let (_, rest) = link.rsplit_once(JOIN_MARK)?;
        Some(Self::read(&link::decode(&rest[..rest.len().min(LONGEST)])))
    }

    fn read(bytes: &[u8]) -> Result<Self, Fault> {
        match bytes.split_first() {
            Some((&VERSION, rest)) => {
                let (invite, checksum): (Self, [u8; 2]) =
                    postcard::from_bytes(rest).or(Err(Fault::BrokenLink))?;
                let is_whole =
                    checksum == invite.checksum() && (1..=MOST_BROKERS).contains(&invite.brokers.len());
                is_whole.then_some(invite).ok_or(Fault::BrokenLink)
            }
            Some((&version, _)) if version > VERSION => Err(Fault::NewerVersion(version.into())),
            Some(_) | None => Err(Fault::BrokenLink),
        }
    }

    /// Its brokers may have changed.
    pub fn is_to_the_table_of(&self, other: &Self) -> bool {
        (self.host, self.secret) == (other.host, other.secret)
    }
}

/// What a site says in `relay/brokers.json`.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub brokers: Vec<Broker>,
    /// Where other devices find the page, if not where this one has.
    pub address: Option<String>,
}

impl Site {
    /// `None` unless it names a broker that can be used.
    pub fn read(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Listed {
            brokers: Vec<String>,
            address: Option<String>,
        }
        let Listed { brokers, address } = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        let brokers: Vec<_> = brokers.iter().filter_map(|it| Broker::at(it)).take(MOST_BROKERS).collect();
        let address = address.filter(|it| it.starts_with("http://") || it.starts_with("https://"));
        (!brokers.is_empty()).then_some(Self { brokers, address })
    }
}
