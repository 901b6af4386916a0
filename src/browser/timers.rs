//! The app's timers.

use std::cell::RefCell;

use jamaica::app::{Message, Timer};
use leptos::prelude::window;
use wasm_bindgen::JsCast;

use super::{Sender, callback};

/// Each timer with the browser's handle for it, until it is stopped or has rung.
#[derive(Clone, Default)]
pub struct Timers(std::rc::Rc<RefCell<Vec<(Timer, i32)>>>);

impl Timers {
    pub fn start(&self, timer: Timer, milliseconds: u32, send: &Sender) {
        self.stop(timer);
        let (timers, send) = (self.clone(), send.clone());
        let ring = callback(move |_| {
            timers.stop(timer);
            send(Message::Timer(timer));
        });
        let handle = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(ring.unchecked_ref(), milliseconds as i32);
        self.0.borrow_mut().extend(handle.map(|handle| (timer, handle)));
    }

    pub fn stop(&self, timer: Timer) {
        for (_, handle) in self.0.borrow_mut().extract_if(.., |(other, _)| *other == timer) {
            window().clear_timeout_with_handle(handle);
        }
    }
}
