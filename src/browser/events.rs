//! Reading the events of fingers, keys and fields.

use gloo_file::Blob;
use gloo_file::futures::read_as_text;
use jamaica::app::{Intent, Message, Point};
use jamaica::saves::MOST_BACKUP_BYTES;
use leptos::prelude::event_target;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
pub use web_sys::Event;
use web_sys::{
    Element, HtmlButtonElement, HtmlDialogElement, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent,
};

use super::Sender;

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

/// Whether it is a finger, a pen's tip or the left mouse button that has come down.
pub(super) fn is_main_button(event: &Event) -> bool {
    event.dyn_ref::<MouseEvent>().is_some_and(|press| press.button() == 0)
}

pub(super) fn is_for_a_dialog(event: &Event) -> bool {
    event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>())
}

/// It goes by the event's path, since the button's own listener may have taken the target out of the page.
pub fn is_on_a_button(event: &Event) -> bool {
    event.composed_path().iter().any(|node| node.has_type::<HtmlButtonElement>())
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

/// Selects all the text of a field, so that typing replaces it.
pub fn select_text(event: &Event) {
    event_target::<HtmlInputElement>(event).select();
}

/// Sends the text of the file that was picked. Of a huge one, just enough is read to have it refused.
pub fn read_picked_file(event: &Event, send: Sender) {
    let input: HtmlInputElement = event_target(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that picking the same file again is a change too.
    input.set_value("");
    let start = Blob::from(file).slice(0, 2 * MOST_BACKUP_BYTES as u64 + 4);
    spawn_local(async move { send(Message::File(read_as_text(&start).await.ok())) });
}
