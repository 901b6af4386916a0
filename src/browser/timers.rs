//! The app's timers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use jamaica::app::{Message, Timer};

use super::Sender;

/// Those that are running. Dropping a `Timeout` stops it.
#[derive(Clone, Default)]
pub struct Timers(Rc<RefCell<HashMap<Timer, Timeout>>>);

impl Timers {
    pub fn start(&self, timer: Timer, milliseconds: u32, send: &Sender) {
        let (timers, send) = (self.clone(), send.clone());
        let timeout = Timeout::new(milliseconds, move || {
            timers.stop(timer);
            send(Message::Timer(timer));
        });
        self.0.borrow_mut().insert(timer, timeout);
    }

    pub fn stop(&self, timer: Timer) {
        self.0.borrow_mut().remove(&timer);
    }
}
