//! Many fingers on the glass at once, and a die that is flicked.
//!
//! A browser makes a click only of a finger that is alone and keeps still. So at a table that lies flat,
//! and on a die, the page makes all the clicks itself. `crowd.rs` looks after everywhere else.

use std::cell::RefCell;

use jamaica::app::{Intent, Message, Tap, Touch};
use jamaica::rules::Seat;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::events::{closest, is_main_button};

pub(super) const OWN_CLICKS: &str = "main.flat, .throw";
const PAD: &str = "[data-pad]";
/// A finger that stays for more milliseconds than this is only resting.
pub(super) const LONGEST_TAP: f64 = 900.0;
/// A key that is held counts as one more finger, with an id that no pointer has.
const KEY: i32 = i32::MIN;

enum Finger {
    Peeks { seat: Seat, over: Option<usize> },
    Taps { target: Element, since: f64 },
}

/// Each with its pointer's id.
#[derive(Default)]
pub struct Fingers(RefCell<Vec<(i32, Finger)>>);

impl Fingers {
    pub const EVENTS: [&str; 9] = [
        "touchstart",
        "contextmenu",
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "keydown",
        "keyup",
        "blur",
    ];

    pub fn hear(&self, event: &Event) -> Option<Message> {
        match event.type_().as_str() {
            "touchstart" | "contextmenu" => {
                if closest(event, OWN_CLICKS).is_some() {
                    event.prevent_default();
                }
                None
            }
            "pointerdown" if is_main_button(event) => self.come_down(event.unchecked_ref()),
            "pointermove" => {
                let event: &PointerEvent = event.unchecked_ref();
                self.slide(event.pointer_id(), |seat, _| slot_under(event, seat))
            }
            "pointerup" => self.lift(event.unchecked_ref()),
            "keydown" => self.press_key(event.dyn_ref()?),
            "keyup" if is_the_held_key(event.dyn_ref()?) => match self.take(KEY)? {
                Finger::Peeks { seat, over } => Some(touch(seat, Touch::Lift(over))),
                Finger::Taps { .. } => None,
            },
            "pointerdown" | "keyup" => None,
            // The focus also leaves one element for another.
            "blur" if event.target()?.has_type::<Element>() => None,
            _ => (!self.0.take().is_empty()).then_some(Message::TouchesLost),
        }
    }

    fn come_down(&self, event: &PointerEvent) -> Option<Message> {
        let id = event.pointer_id();
        if let Some(held) = closest(event, PAD).or_else(|| closest(event, ".throw")) {
            let _ = held.set_pointer_capture(id);
        }
        if event.pointer_type() != "mouse"
            && closest(event, OWN_CLICKS).is_some()
            && closest(event, PAD).is_none()
        {
            let target = closest(event, "button").or_else(|| closest(event, "*"))?;
            self.0.borrow_mut().push((id, Finger::Taps { target, since: event.time_stamp() }));
        }
        self.peek(id, event)
    }

    /// If the event is for a pad.
    fn peek(&self, id: i32, event: &Event) -> Option<Message> {
        let seat = seat_of(&closest(event, PAD)?)?;
        self.take(id);
        self.0.borrow_mut().push((id, Finger::Peeks { seat, over: None }));
        Some(touch(seat, Touch::Down))
    }

    fn slide(&self, id: i32, to: impl Fn(Seat, Option<usize>) -> Option<usize>) -> Option<Message> {
        let mut fingers = self.0.borrow_mut();
        let (_, Finger::Peeks { seat, over }) = fingers.iter_mut().find(|(other, _)| *other == id)? else {
            return None;
        };
        let slot = to(*seat, *over);
        if *over == slot {
            return None;
        }
        *over = slot;
        Some(touch(*seat, Touch::Over(slot)))
    }

    fn lift(&self, event: &PointerEvent) -> Option<Message> {
        match self.take(event.pointer_id())? {
            Finger::Peeks { seat, .. } => Some(touch(seat, Touch::Lift(slot_under(event, seat)))),
            Finger::Taps { target, since } => {
                let has_stayed = target.contains(under(event).as_deref());
                let is_meant = has_stayed || target.matches(".throw").ok()?;
                if is_meant && event.time_stamp() - since < LONGEST_TAP && !target.has_attribute("disabled") {
                    // It takes its place and its kind of pointer from the lifting.
                    let click =
                        PointerEvent::new_with_event_init_dict("click", event.unchecked_ref()).ok()?;
                    let _ = target.dispatch_event(&click);
                }
                None
            }
        }
    }

    /// While Space or Enter is held on a pad, the arrows go along the cards, and off either end.
    fn press_key(&self, event: &KeyboardEvent) -> Option<Message> {
        let next = |seat: Seat, slot: Option<usize>| {
            let selector = format!("[data-seat='{}'] [data-slot='{}']", seat.index(), slot?);
            document().query_selector(&selector).ok()?.and(slot)
        };
        match event.key().as_str() {
            "ArrowRight" => self.slide(KEY, |seat, over| next(seat, Some(over.map_or(0, |slot| slot + 1)))),
            "ArrowLeft" => self.slide(KEY, |seat, over| next(seat, over?.checked_sub(1))),
            _ if is_the_held_key(event) && !event.repeat() => self.peek(KEY, event),
            _ => None,
        }
    }

    fn take(&self, id: i32) -> Option<Finger> {
        let mut fingers = self.0.borrow_mut();
        let index = fingers.iter().position(|(other, _)| *other == id)?;
        Some(fingers.remove(index).1)
    }
}

fn is_the_held_key(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), " " | "Enter")
}

fn touch(seat: Seat, touch: Touch) -> Message {
    Message::Tap { intent: Intent::Play(Tap::Touch(seat, touch)), at: None }
}

fn under(event: &PointerEvent) -> Option<Element> {
    document().element_from_point(event.client_x() as f32, event.client_y() as f32)
}

fn seat_of(element: &Element) -> Option<Seat> {
    Seat::new(element.closest("[data-seat]").ok()??.get_attribute("data-seat")?.parse().ok()?)
}

fn slot_under(event: &PointerEvent, seat: Seat) -> Option<usize> {
    let card = under(event)?.closest("[data-slot]").ok()?.filter(|card| seat_of(card) == Some(seat))?;
    card.get_attribute("data-slot")?.parse().ok()
}
