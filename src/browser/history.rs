//! The Back button, and the fragment of the address.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// Makes sure that the next Back stays in the page, which then hears `popstate`.
pub fn catch_back() {
    if let Ok(history) = window().history()
        && history.state().is_ok_and(|state| state.is_null())
    {
        let _ = history.push_state(&JsValue::TRUE, "");
    }
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// So that a reload does not open a link's game a second time.
pub fn forget_fragment() {
    let address = super::files::address();
    let _ =
        window().history().map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}
