//! Local storage. Even asking for it can fail, and then it is a store that refuses every write.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use jamaica::saves::Store;
use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[derive(Clone, Default)]
pub struct LocalStorage {
    /// The texts that never change. A large shelf has megabytes of them.
    lasting: Rc<RefCell<BTreeMap<String, Arc<str>>>>,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn get_lasting(&self, key: &str) -> Option<Arc<str>> {
        let mut texts = self.lasting.borrow_mut();
        if !texts.contains_key(key) {
            texts.insert(key.into(), self.get(key)?.into());
        }
        texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

#[wasm_bindgen]
extern "C" {
    // Plain HTTP has no `navigator.storage`.
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;
}

pub fn ask_to_persist() {
    if let Ok(answer) = persist() {
        super::ignore(answer);
    }
}
