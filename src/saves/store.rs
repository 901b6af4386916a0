//! Texts by key, such as the browser's local storage, and the writes that are asked of it.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::Arc;

use super::keys::SHELF;

/// Other sites on the same origin have their own keys, which are never read or touched.
const OURS: &str = "jamaica.";

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was written.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// For a key that is never written twice, so that a store may read it once and remember it.
    fn get_lasting(&self, key: &str) -> Option<Arc<str>> {
        self.get(key).map(Arc::from)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    /// Go no further unless the key holds this.
    Expect(String, Option<String>),
    Put(String, String),
    Remove(String),
}

/// What became of some writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub(super) done: Vec<Write>,
    /// The one that failed, and those after it.
    pub(super) left: Vec<Write>,
    /// After a failure, what the store holds.
    pub(super) snapshot: Option<Snapshot>,
}

/// Carries out `writes` in order, up to the first that fails.
pub fn carry_out(mut writes: Vec<Write>, store: &mut impl Store) -> Receipt {
    let failed = writes.iter().position(|write| match write {
        Write::Expect(key, text) => store.get(key) != *text,
        Write::Put(key, text) => !store.set(key, text),
        Write::Remove(key) => {
            store.remove(key);
            false
        }
    });
    let left = writes.split_off(failed.unwrap_or(writes.len()));
    Receipt { done: writes, left, snapshot: failed.map(|_| Snapshot::of(store)) }
}

/// Our texts in a store, by key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot(BTreeMap<String, Arc<str>>);

impl Snapshot {
    pub fn of(store: &impl Store) -> Self {
        let keys = store.keys().into_iter().filter(|key| key.starts_with(OURS));
        let read = |key: String| {
            let text =
                if key.starts_with(SHELF) { store.get_lasting(&key)? } else { store.get(&key)?.into() };
            Some((key, text))
        };
        Self(keys.filter_map(read).collect())
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(Arc::as_ref)
    }

    pub(super) fn under(&self, prefix: &str) -> impl Iterator<Item = (&str, &str)> {
        let from_there = self.0.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        let pairs = from_there.map(|(key, text)| (key.as_str(), text.as_ref()));
        pairs.take_while(move |(key, _)| key.starts_with(prefix))
    }

    /// In bytes, with the keys.
    pub(super) fn size(&self) -> usize {
        self.0.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub(super) fn put(&mut self, key: String, text: String) {
        self.0.insert(key, text.into());
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}
