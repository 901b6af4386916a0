//! Many fingers on the glass at once, and a die that is flicked.
//!
//! A browser makes a click only of a finger that is alone and keeps still. So at a table that lies flat,
//! and on a die, the page makes all the clicks itself. `crowd.rs` looks after everywhere else.

use std::cell::{Cell, RefCell};

use jamaica::app::{Intent, Message, StationTap, Tap};
use jamaica::rules::Seat;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use super::events::{closest, is_main_button};

pub(super) const OWN_CLICKS: &str = "main.flat, .throw";
const PAD: &str = "[data-pad]";
/// A finger that stays for more milliseconds than this is only resting.
pub(super) const LONGEST_TAP: f64 = 900.0;
/// One that stays on a pad for more than this only glances.
const LONGEST_TAP_ON_A_PAD: f64 = 500.0;
/// A browser's click follows the lifting of the mouse button within so many milliseconds.
const CLICK_DELAY: f64 = 50.0;

struct Finger {
    id: i32,
    target: Element,
    since: f64,
    /// The seat whose pad it is on.
    glances_at: Option<Seat>,
}

#[derive(Default)]
pub struct Fingers {
    down: RefCell<Vec<Finger>>,
    /// When a pad was last let go.
    last_glance: Cell<Option<f64>>,
}

impl Fingers {
    pub const EVENTS: [&str; 7] =
        ["touchstart", "contextmenu", "pointerdown", "pointerup", "click", "pointercancel", "blur"];

    pub fn hear(&self, event: &Event) -> Option<Message> {
        match event.type_().as_str() {
            "touchstart" | "contextmenu" => {
                if closest(event, OWN_CLICKS).is_some() {
                    event.prevent_default();
                }
                None
            }
            "pointerdown" if is_main_button(event) => self.come_down(event.unchecked_ref()),
            "pointerdown" => None,
            "pointerup" => self.lift(event.unchecked_ref()),
            "click" => {
                self.drop_the_browsers_click(event);
                None
            }
            // The focus also leaves one element for another.
            "blur" if event.target()?.has_type::<Element>() => None,
            _ => (!self.down.take().is_empty()).then_some(Message::TouchesLost),
        }
    }

    fn come_down(&self, event: &PointerEvent) -> Option<Message> {
        let (id, pad) = (event.pointer_id(), closest(event, PAD));
        if let Some(held) = pad.clone().or_else(|| closest(event, ".throw")) {
            let _ = held.set_pointer_capture(id);
        }
        let glances_at = pad.as_ref().and_then(seat_of);
        if pad.is_some() || event.pointer_type() != "mouse" && closest(event, OWN_CLICKS).is_some() {
            let target = closest(event, "button").or_else(|| closest(event, "*"))?;
            self.take(id);
            self.down.borrow_mut().push(Finger { id, target, since: event.time_stamp(), glances_at });
        }
        Some(at_station(glances_at?, StationTap::Glance))
    }

    fn lift(&self, event: &PointerEvent) -> Option<Message> {
        let Finger { target, since, glances_at, .. } = self.take(event.pointer_id())?;
        let longest = if glances_at.is_some() { LONGEST_TAP_ON_A_PAD } else { LONGEST_TAP };
        let is_meant = target.contains(under(event).as_deref()) || target.matches(".throw").unwrap_or(false);
        if is_meant && event.time_stamp() - since < longest && !target.has_attribute("disabled") {
            click(&target, event);
        }
        let seat = glances_at?;
        self.last_glance.set(Some(event.time_stamp()));
        Some(at_station(seat, StationTap::Lift))
    }

    /// A mouse clicks however long it was held. On a pad the page has decided already whether that was a tap.
    fn drop_the_browsers_click(&self, click: &Event) {
        let follows_a_glance =
            self.last_glance.get().is_some_and(|time| click.time_stamp() - time < CLICK_DELAY);
        if click.is_trusted() && follows_a_glance && closest(click, PAD).is_some() {
            click.stop_propagation();
        }
    }

    fn take(&self, id: i32) -> Option<Finger> {
        let mut down = self.down.borrow_mut();
        let index = down.iter().position(|finger| finger.id == id)?;
        Some(down.remove(index))
    }
}

/// The click takes its place and its kind of pointer from the lifting.
fn click(target: &Element, lifting: &PointerEvent) {
    if let Ok(click) = PointerEvent::new_with_event_init_dict("click", lifting.unchecked_ref()) {
        let _ = target.dispatch_event(&click);
    }
}

fn at_station(seat: Seat, tap: StationTap) -> Message {
    Message::Tap { intent: Intent::Play(Tap::Station(seat, tap)), at: None }
}

fn under(event: &PointerEvent) -> Option<Element> {
    document().element_from_point(event.client_x() as f32, event.client_y() as f32)
}

fn seat_of(element: &Element) -> Option<Seat> {
    Seat::new(element.closest("[data-seat]").ok()??.get_attribute("data-seat")?.parse().ok()?)
}
