//! What the page and the scripts around it (`assets/shell`) tell each other.

use jamaica::app::{Shell, StorageRisk};
use leptos::prelude::{document, window};
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Worker};

/// What the shell has noted on the root element.
pub(super) fn status() -> Shell {
    let note = |name| document().document_element()?.get_attribute(name);
    let risk = |kind: String| if kind == "frame" { StorageRisk::AtQuitting } else { StorageRisk::AfterAWeek };
    Shell {
        offline: note("data-offline").is_some(),
        update: note("data-update").is_some(),
        framed: note("data-framed").is_some(),
        storage_risk: note("data-install").map(risk),
    }
}

pub(super) fn take_update() {
    send("jamaica:update", &JsValue::NULL);
}

pub(super) fn check_offline_copy() {
    send("jamaica:check", &JsValue::NULL);
}

pub(super) fn save_file(name: &str, text: &str) {
    send("jamaica:save", &object(&[("name", name), ("text", text)]));
}

/// A JavaScript object whose fields are texts.
pub(super) fn object(fields: &[(&str, &str)]) -> js_sys::Object {
    let object = js_sys::Object::new();
    for &(key, value) in fields {
        let _ = js_sys::Reflect::set(&object, &key.into(), &value.into());
    }
    object
}

/// After a panic the shell says so, and offers what `game` gives as a file.
pub fn report_panics(game: impl Fn() -> Option<String> + 'static) {
    let game = SendWrapper::new(game);
    std::panic::set_hook(Box::new(move |panic| {
        web_sys::console::error_1(&panic.to_string().into());
        send("jamaica:panic", &game().map_or(JsValue::NULL, JsValue::from));
    }));
}

/// Starts the Web Worker with this name.
pub(super) fn start_worker(name: &str) -> Option<Worker> {
    let meta = document().query_selector(&format!("meta[name=jamaica-{name}]")).ok()??;
    Worker::new(&meta.get_attribute("content")?).ok()
}

pub(super) fn send(name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = window().dispatch_event(&event);
    }
}
