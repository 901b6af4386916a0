//! Makes a button look pressed from the moment that a finger is on it. On a touch screen `:active` comes later
//! or never. The app has no need to know.

use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use web_sys::Element;

use super::events::{closest, is_main_button};
use super::on_every;

const MARK: &str = "data-pressed";
/// By so many milliseconds after a lifting, its click has come, if there is one.
const UNTIL_THE_CLICK: u32 = 80;

pub(super) fn watch() {
    on_every("pointerdown", |event| {
        release(pressed());
        // A face-down card must not show that it is the one under the finger.
        if let Some(button) = closest(event, "button:not([data-slot])").filter(|_| is_main_button(event)) {
            let _ = button.set_attribute(MARK, "");
        }
    });
    // The click releases the button, in the frame of its outcome. Releasing it sooner would put a frame of its
    // own ahead of that one.
    on_every("click", |_| release(pressed()));
    on_every("pointercancel", |_| release(pressed()));
    on_every("pointerup", |_| {
        if let Some(button) = pressed() {
            Timeout::new(UNTIL_THE_CLICK, || release(Some(button))).forget();
        }
    });
}

fn pressed() -> Option<Element> {
    document().query_selector(&format!("[{MARK}]")).ok()?
}

fn release(button: Option<Element>) {
    if let Some(button) = button {
        let _ = button.remove_attribute(MARK);
    }
}
