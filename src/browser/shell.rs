//! What the page and the scripts around it (`assets/shell`) tell each other.

use leptos::prelude::{document, window};
use web_sys::{CustomEvent, CustomEventInit};

/// What the shell has noted on the root element.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Status {
    pub offline: bool,
    pub update: bool,
    /// This is Safari on an iPad or iPhone, and the game is not on the home screen.
    pub should_install: bool,
}

pub fn status() -> Status {
    let has = |name| document().document_element().is_some_and(|root| root.has_attribute(name));
    Status { offline: has("data-offline"), update: has("data-update"), should_install: has("data-install") }
}

pub fn take_update() {
    send("jamaica:update", None);
}

/// After a panic the shell says so, and offers what `game` gives as a file.
pub fn report_panics(game: fn() -> Option<String>) {
    std::panic::set_hook(Box::new(move |panic| {
        web_sys::console::error_1(&panic.to_string().into());
        send("jamaica:panic", game());
    }));
}

pub fn worker_address() -> Option<String> {
    document().query_selector("meta[name=jamaica-worker]").ok()??.get_attribute("content")
}

fn send(name: &str, detail: Option<String>) {
    let init = CustomEventInit::new();
    init.set_detail(&detail.into());
    let _ = CustomEvent::new_with_event_init_dict(name, &init).map(|event| window().dispatch_event(&event));
}
