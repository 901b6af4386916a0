//! The address, and the entries behind the Back button. Each entry's state is its depth.

use jamaica::app::HistoryEntry;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn entry() -> HistoryEntry {
    let depth = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
    HistoryEntry {
        address: window().location().href().unwrap_or_default(),
        depth: depth.unwrap_or(0.0) as u8,
    }
}

pub fn push(depth: u8) {
    if let Ok(history) = window().history() {
        let _ = history.push_state(&depth.into(), "");
    }
}

pub fn go_back(entries: u8) {
    if let Ok(history) = window().history() {
        let _ = history.go_with_delta(-i32::from(entries));
    }
}

pub fn replace_address(address: &str) {
    if let Ok(history) = window().history() {
        let depth = history.state().unwrap_or(JsValue::NULL);
        let _ = history.replace_state_with_url(&depth, "", Some(address));
    }
}
