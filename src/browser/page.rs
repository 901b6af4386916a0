//! Focus, dialogs, and what the browser knows of its user's language.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, MouseEvent};

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Moves the focus to the match of the first selector that has one.
pub fn focus(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn scroll_to(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// Opens or closes the page's one dialog. The browser traps the focus in it, and gives it back after.
pub fn show_dialog(open: bool) {
    match find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) {
        Some(dialog) if open && !dialog.open() => drop(dialog.show_modal()),
        Some(dialog) if !open => dialog.close(),
        _ => {}
    }
}

/// Whether the event is for the very element that listens, and not for one inside it.
pub fn is_direct(event: &MouseEvent) -> bool {
    event.target() == event.current_target()
}

/// How far across the listening element a click was, from 0 to 1.
pub fn across(event: &MouseEvent) -> f64 {
    let Some(element) = event.current_target() else { return 0.0 };
    let bounds = element.unchecked_into::<Element>().get_bounding_client_rect();
    (f64::from(event.client_x()) - bounds.left()) / bounds.width()
}

pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn set_language(code: &str) {
    let _ = document().document_element().map(|root| root.set_attribute("lang", code));
}

/// A time in milliseconds since 1970, as the language writes it.
pub fn date(time: u64, language: &str) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    js_sys::Date::new(&(time as f64).into()).to_locale_string(language, &style).into()
}

pub fn is_held_enter(event: &web_sys::Event) -> bool {
    event.dyn_ref::<web_sys::KeyboardEvent>().is_some_and(|event| event.repeat() && event.key() == "Enter")
}

/// Marks the button that a finger has just come down on. On a touch screen, `:active` comes later or never.
pub fn press(event: &web_sys::Event) {
    release();
    let button =
        event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("button").ok()?);
    let _ = button.map(|button| button.set_attribute("data-pressed", ""));
}

pub fn release() {
    let _ = find("[data-pressed]").map(|button| button.remove_attribute("data-pressed"));
}

/// The window's width and height, in CSS pixels.
pub fn size() -> [f32; 2] {
    [window().inner_width(), window().inner_height()]
        .map(|length| length.ok().and_then(|length| length.as_f64()).unwrap_or_default() as f32)
}
