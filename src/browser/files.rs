//! Files in and out, and the clipboard.

use jamaica::record::MAX_BYTES;
use js_sys::Array;
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

/// Reads the file that was picked in an input. Of a huge one, just enough is read to have it refused.
pub fn read_picked(event: &Event, then: fn(Option<String>)) {
    let input: HtmlInputElement = event_target(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that picking the same file again is a change too.
    input.set_value("");
    let read = || -> Result<(), JsValue> {
        let reader = FileReader::new()?;
        let finished = reader.clone();
        let done =
            Closure::once_into_js(move || then(finished.result().ok().and_then(|text| text.as_string())));
        reader.set_onloadend(Some(done.unchecked_ref()));
        reader.read_as_text(&file.slice_with_i32_and_i32(0, 2 * MAX_BYTES as i32 + 4)?)
    };
    if read().is_err() {
        then(None);
    }
}

pub fn download(name: &str, text: &str) {
    let offer = || -> Result<(), JsValue> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(name);
        link.click();
        Ok(())
    };
    let _ = offer();
}

#[wasm_bindgen]
extern "C" {
    // The newer clipboard API is missing on plain http and refused in most frames.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand, catch)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// Selects the text of the input with this id, and returns whether it could be copied.
pub fn copy_from(id: &str) -> bool {
    let Some(input) = document().get_element_by_id(id) else { return false };
    input.unchecked_into::<HtmlInputElement>().select();
    exec_command("copy").unwrap_or(false)
}

/// The page's address, without its fragment.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}
