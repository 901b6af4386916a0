//! The Web Worker, as a line that carries bytes.

use std::cell::RefCell;

use gloo_events::EventListener;
use jamaica::app::Message;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::{Sender, shell};

#[derive(Default)]
pub struct Line(RefCell<Option<Running>>);

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Line {
    pub fn start(&self, send: &Sender) {
        let Some(worker) = shell::start_worker("worker") else { return send(Message::WorkerDied) };
        let (hear, mourn) = (send.clone(), send.clone());
        let messages = EventListener::new(&worker, "message", move |message| {
            let data = message.unchecked_ref::<MessageEvent>().data();
            hear(match data.as_string() {
                Some(build) => Message::WorkerReady(build),
                None => Message::WorkerReplied(Uint8Array::new(&data).to_vec()),
            });
        });
        let errors = EventListener::new(&worker, "error", move |_| mourn(Message::WorkerDied));
        self.0.replace(Some(Running { worker, _listeners: [messages, errors] }));
    }

    pub fn post(&self, bytes: &[u8], send: &Sender) {
        let post = |running: &Running| running.worker.post_message(&Uint8Array::from(bytes)).is_ok();
        let is_posted = self.0.borrow().as_ref().is_some_and(post);
        if !is_posted {
            send(Message::WorkerDied);
        }
    }

    pub fn stop(&self) {
        if let Some(running) = self.0.take() {
            running.worker.terminate();
        }
    }
}
