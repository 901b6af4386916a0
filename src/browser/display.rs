//! What kind of screen the page has, and the distances on it that only the browser knows.

use gloo_events::EventListener;
use jamaica::app::{Display, Message};
use jamaica::record::Named;
use jamaica::saves::Language;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, MediaQueryList};

use super::Sender;

/// What a small tablet leaves once its browser has drawn its bars, either way up.
const LARGE: &str = "(min-width: 940px) and (min-height: 610px), (min-width: 610px) and (min-height: 940px)";
const UPRIGHT: &str = "(orientation: portrait)";

fn query(media: &str) -> Option<MediaQueryList> {
    window().match_media(media).ok()?
}

fn holds(media: &str) -> bool {
    query(media).is_some_and(|query| query.matches())
}

/// Tells the app now, and whenever the screen becomes or stops being large.
pub(super) fn watch(send: Sender) {
    let tell = move || {
        send(Message::Display(Display { is_large: holds(LARGE), is_touched: holds("(any-pointer: coarse)") }))
    };
    tell();
    if let Some(large) = query(LARGE) {
        EventListener::new(&large, "change", move |_| tell()).forget();
    }
}

/// A browser turns the page when the tablet is turned, and a flat table must stay as it lies on the glass.
/// So the styles are told by how many quarter turns clockwise to turn it.
pub(super) fn watch_turning() {
    // Some browsers for the desktop have none.
    let orientation = window().screen().ok().map(|screen| screen.orientation()).filter(|it| it.is_object());
    let angle = orientation.clone();
    let tell = move || {
        let turned = angle.as_ref().and_then(|orientation| orientation.angle().ok()).unwrap_or(0) / 90 % 4;
        let is_upright_by_nature = holds(UPRIGHT) == turned.is_multiple_of(2);
        let turns = (4 + u16::from(is_upright_by_nature) - turned) % 4;
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-turns", &turns.to_string());
        }
    };
    tell();
    let sources = [query(UPRIGHT).map(EventTarget::from), orientation.map(EventTarget::from)];
    for source in sources.into_iter().flatten() {
        let tell = tell.clone();
        EventListener::new(&source, "change", move |_| tell()).forget();
    }
}

pub(super) fn set_large_text(is_large: bool) {
    if let Some(root) = document().document_element() {
        let _ = root.toggle_attribute_with_force("data-large-text", is_large);
    }
}

pub(super) fn set_language(language: Language) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language.name());
    }
}

/// Tells the goods that are on their way to or from a hold where their ship is.
pub(super) fn aim_goods() {
    let Ok(goods) = document().query_selector_all(".traffic") else { return };
    for goods in goods.values().into_iter().flatten() {
        aim(goods.unchecked_ref());
    }
}

fn aim(goods: &Element) -> Option<()> {
    let from = |origin: &Element, goal: Element| {
        let [origin, goal] = [origin, &goal].map(Element::get_bounding_client_rect);
        [
            goal.x() - origin.x() + (goal.width() - origin.width()) / 2.0,
            goal.y() - origin.y() + (goal.height() - origin.height()) / 2.0,
        ]
    };
    let ship =
        document().query_selector(&format!("[data-ship='{}']", goods.get_attribute("data-to")?)).ok()??;
    let (hold, holds) = (goods.parent_element()?, goods.closest(".holds").ok()??);
    // A plaque may be turned, and its row of holds shows by how much.
    let [along, aside] = from(&holds.first_element_child()?, holds.last_element_child()?);
    let length = along.hypot(aside).max(1.0);
    let (cos, sin) = (along / length, aside / length);
    let [x, y] = from(&hold, ship);
    let bank = format!("--bank:{}px {}px", (x * cos + y * sin) as i32, (y * cos - x * sin) as i32);
    goods.set_attribute("style", &bank).ok()
}

#[wasm_bindgen]
extern "C" {
    // Safari has none.
    #[wasm_bindgen(js_namespace = navigator, js_name = vibrate, catch)]
    fn vibrate_for(milliseconds: u32) -> Result<bool, JsValue>;
}

pub(super) fn vibrate() {
    let _ = vibrate_for(200);
}
