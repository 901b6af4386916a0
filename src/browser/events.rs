//! Reading the events of fingers, keys and fields.

use jamaica::app::{Intent, Message, Point};
use jamaica::saves::MOST_BACKUP_BYTES;
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::prelude::*;
pub use web_sys::Event;
use web_sys::{
    Element, FileReader, HtmlDialogElement, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent,
};

use super::{Sender, callback};

/// Where a finger or the mouse has clicked. A click by a key or a script has no place.
pub fn place(event: &Event) -> Option<Point> {
    let is_our_own = event.dyn_ref::<PointerEvent>().is_some_and(|click| !click.pointer_type().is_empty());
    let click = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0 || is_our_own)?;
    Some([click.client_x(), click.client_y()])
}

/// Whether the event is for the very element that listens, and not for one inside it.
pub fn is_direct(event: &Event) -> bool {
    event.target() == event.current_target()
}

pub(super) fn is_for_a_dialog(event: &Event) -> bool {
    event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>())
}

pub fn is_on_a_button(event: &Event) -> bool {
    closest(event, "button").is_some()
}

pub(super) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The mouse has come to an option, or has left one.
pub(super) fn hover(event: &Event, has_come: bool) -> Option<Message> {
    let event = event.dyn_ref::<PointerEvent>().filter(|event| event.pointer_type() == "mouse")?;
    let option = closest(event, "[data-option]")?;
    let is_within = option.contains(event.related_target().as_ref().and_then(JsCast::dyn_ref));
    let number = option.get_attribute("data-option")?.parse().ok().filter(|_| has_come);
    (!is_within).then_some(Message::Tap { intent: Intent::Hover(number), at: None })
}

/// How far across the listening element a click was, from 0 to 1.
pub fn across(event: &Event) -> Option<f32> {
    let bounds = event.current_target()?.unchecked_into::<Element>().get_bounding_client_rect();
    Some(((f64::from(event.dyn_ref::<MouseEvent>()?.client_x()) - bounds.left()) / bounds.width()) as f32)
}

/// What is in the field or list that the event is for.
pub fn value(event: &Event) -> String {
    event_target::<HtmlInputElement>(event).value()
}

pub fn is_enter(event: &Event) -> bool {
    event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Enter")
}

/// The app says what Escape closes, and a key that is held down must not answer one question after
/// another. So the browser is kept from acting on either.
pub(super) fn is_escape(event: &Event) -> bool {
    let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return false };
    let is_escape = key.key() == "Escape";
    if is_escape || key.repeat() && is_enter(event) {
        event.prevent_default();
    }
    is_escape
}

/// Marks the button that a finger has just come down on, and no other. On a touch screen `:active` comes
/// later or never. The app has no need to know.
pub(super) fn show_pressed(finger: Option<&Event>) -> Option<Message> {
    if let Ok(Some(button)) = document().query_selector("[data-pressed]") {
        let _ = button.remove_attribute("data-pressed");
    }
    let _ = closest(finger?, "button:not([data-slot])")?.set_attribute("data-pressed", "");
    None
}

/// The click that follows a lifting releases the button, in the frame of its outcome. Releasing it sooner
/// would put a frame of its own ahead of that one. This is for a lifting that brings no click.
pub(super) fn release_soon() -> Option<Message> {
    let button = document().query_selector("[data-pressed]").ok()??;
    let release = callback(move |_| drop(button.remove_attribute("data-pressed")));
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), 80);
    None
}

/// Sends the text of the file that was picked. Of a huge one, just enough is read to have it refused.
pub fn read_picked_file(event: &Event, send: &Sender) {
    let input: HtmlInputElement = event_target(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that picking the same file again is a change too.
    input.set_value("");
    let read = || -> Result<(), JsValue> {
        let reader = FileReader::new()?;
        let (finished, send) = (reader.clone(), send.clone());
        let done =
            callback(move |_| send(Message::File(finished.result().ok().and_then(|text| text.as_string()))));
        reader.set_onloadend(Some(done.unchecked_ref()));
        reader.read_as_text(&file.slice_with_i32_and_i32(0, 2 * MOST_BACKUP_BYTES as i32 + 4)?)
    };
    if read().is_err() {
        send(Message::File(None));
    }
}
