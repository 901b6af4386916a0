//! The address of an MQTT broker, which carries messages between devices.

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// In bytes.
const LONGEST: usize = 200;

/// `ws://…`, `wss://…`, or a path on the page's own server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broker(ArrayString<LONGEST>);

impl Broker {
    /// `None` unless it is such an address. Only plain ones pass, so that a browser cannot read another server
    /// out of it than [`Self::server`] does.
    pub fn at(address: &str) -> Option<Self> {
        let broker = Self(ArrayString::from(address.trim()).ok()?);
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/@[]%?&=".contains(letter);
        let is_path = broker.0.starts_with('/') && !broker.0.starts_with("//");
        (broker.0.chars().all(is_plain) && (is_path || broker.server().is_some())).then_some(broker)
    }

    pub fn address(&self) -> &str {
        &self.0
    }

    /// Its name and port. `None` is the server that the page came from.
    pub fn server(&self) -> Option<&str> {
        let rest = self.0.strip_prefix("wss://").or_else(|| self.0.strip_prefix("ws://"))?;
        let server = rest.split(['/', '?']).next()?.rsplit('@').next()?;
        (!server.is_empty()).then_some(server)
    }
}

impl Serialize for Broker {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.address())
    }
}

impl<'de> Deserialize<'de> for Broker {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::at(&String::deserialize(input)?).ok_or_else(|| serde::de::Error::custom("no broker's address"))
    }
}
