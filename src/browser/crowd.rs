//! Taps while other fingers are down.
//!
//! A browser makes no click of a finger that has company, such as a thumb that rests on the margin. The page
//! makes that click itself. It follows touch events, because a browser cancels pointer events once it takes
//! two fingers for a pinch.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent, MouseEventInit, Touch, TouchEvent};

use super::fingers::{LONGEST_TAP, OWN_CLICKS};
use super::on_every;

/// A finger that moves further than so many CSS pixels is scrolling or pinching.
const SLOP: u32 = 12;

struct Finger {
    id: i32,
    start: [i32; 2],
    since: f64,
    has_had_company: bool,
}

pub(super) fn watch() {
    let fingers = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    for name in ["touchstart", "touchend", "touchcancel"] {
        let fingers = fingers.clone();
        on_every(name, move |event| {
            let event: &TouchEvent = event.unchecked_ref();
            let changed = event.changed_touches();
            for touch in (0..changed.length()).filter_map(|index| changed.get(index)) {
                if name == "touchstart" {
                    come_down(&mut fingers.borrow_mut(), &touch, event);
                    continue;
                }
                let finger = take(&mut fingers.borrow_mut(), &touch);
                if name == "touchend" && finger.is_some_and(|finger| finger.has_tapped(&touch, event)) {
                    click(&touch, event);
                }
            }
        });
    }
}

fn come_down(fingers: &mut Vec<Finger>, touch: &Touch, event: &TouchEvent) {
    // The lifting of a finger whose element has left the page is never heard.
    take(fingers, touch);
    let target = touch.target().and_then(|target| target.dyn_into::<Element>().ok());
    if target.is_some_and(|target| within(&target, OWN_CLICKS).is_none()) {
        let start = [touch.screen_x(), touch.screen_y()];
        fingers.push(Finger {
            id: touch.identifier(),
            start,
            since: event.time_stamp(),
            has_had_company: false,
        });
    }
    fingers.retain(|finger| event.time_stamp() - finger.since < LONGEST_TAP);
    if event.touches().length() > 1 {
        for finger in fingers {
            finger.has_had_company = true;
        }
    }
}

fn take(fingers: &mut Vec<Finger>, touch: &Touch) -> Option<Finger> {
    let index = fingers.iter().position(|finger| finger.id == touch.identifier())?;
    Some(fingers.remove(index))
}

impl Finger {
    /// Whether it has made a tap that the browser will not report.
    fn has_tapped(&self, lifted: &Touch, event: &TouchEvent) -> bool {
        let [x, y] = self.start;
        let has_stayed = x.abs_diff(lifted.screen_x()).max(y.abs_diff(lifted.screen_y())) <= SLOP;
        self.has_had_company && has_stayed && event.time_stamp() - self.since < LONGEST_TAP
    }
}

#[wasm_bindgen]
extern "C" {
    /// A `<select>`, with the method that web-sys lacks.
    type List;
    #[wasm_bindgen(method, js_name = showPicker, catch)]
    fn show_picker(list: &List) -> Result<(), JsValue>;
}

fn click(touch: &Touch, lifting: &TouchEvent) {
    let (x, y) = (touch.client_x(), touch.client_y());
    let Some(target) = document().element_from_point(x as f32, y as f32) else { return };
    // Should a browser make a click after all, this keeps it from being a second one.
    if lifting.cancelable() {
        lifting.prevent_default();
    }
    if within(&target, ":disabled").is_some() {
        return;
    }
    if let Some(field) = within(&target, "input, select, textarea") {
        let _ = field.unchecked_ref::<HtmlElement>().focus();
    }
    if let Some(list) = within(&target, "select") {
        let _ = list.unchecked_ref::<List>().show_picker();
    }
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    init.set_detail(1);
    init.set_client_x(x);
    init.set_client_y(y);
    if let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &init) {
        let _ = target.dispatch_event(&click);
    }
}

fn within(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}
