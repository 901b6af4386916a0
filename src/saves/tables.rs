//! What a device keeps of tables of several devices. It has their keys, so none of it is in a backup.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Broker, Saves};
use crate::record;

const HOSTING: &str = "jamaica.hosting";
const VISITS: &str = "jamaica.visits";
const BROKERS: &str = "jamaica.brokers";

impl Saves {
    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.get(key)?).ok()
    }

    /// The last table that this device has hosted.
    pub fn hosting<T: DeserializeOwned>(&self) -> Option<T> {
        self.read(HOSTING)
    }

    pub fn keep_hosting(&mut self, table: &impl Serialize) {
        self.put(HOSTING, record::to_json(table));
    }

    /// The tables at which this device has been a guest, the latest first.
    pub fn visits<T: DeserializeOwned>(&self) -> Vec<T> {
        self.read(VISITS).unwrap_or_default()
    }

    pub fn keep_visits(&mut self, visits: &[impl Serialize]) {
        self.put(VISITS, record::to_json(&visits));
    }

    /// Whether somebody has agreed to use it. The page's own server needs no asking.
    pub fn allows(&self, broker: &Broker) -> bool {
        broker.server().is_none() || self.allowed_brokers().contains(broker)
    }

    pub fn allow(&mut self, brokers: &[Broker]) {
        let mut allowed = self.allowed_brokers();
        allowed.extend(brokers.iter().filter(|broker| !self.allows(broker)));
        self.put(BROKERS, record::to_json(&allowed));
    }

    fn allowed_brokers(&self) -> Vec<Broker> {
        self.read(BROKERS).unwrap_or_default()
    }
}
