//! The Web Worker, as a line that carries bytes.

use std::cell::RefCell;

use jamaica::app::Message;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::{Sender, callback, shell};

#[derive(Default)]
pub struct Line(RefCell<Option<Worker>>);

impl Line {
    pub fn start(&self, send: &Sender) {
        let Some(worker) = shell::start_worker("worker") else {
            return send(Message::WorkerDied);
        };
        let (hear, mourn) = (send.clone(), send.clone());
        let listener = callback(move |message| {
            let data = message.unchecked_into::<MessageEvent>().data();
            let reply = || Message::WorkerReplied(Uint8Array::new(&data).to_vec());
            hear(data.as_string().map_or_else(reply, Message::WorkerReady));
        });
        worker.set_onmessage(Some(listener.unchecked_ref()));
        worker.set_onerror(Some(callback(move |_| mourn(Message::WorkerDied)).unchecked_ref()));
        self.0.replace(Some(worker));
    }

    pub fn post(&self, bytes: &[u8], send: &Sender) {
        let posted = self.0.borrow().as_ref().map(|worker| worker.post_message(&Uint8Array::from(bytes)));
        if !matches!(posted, Some(Ok(()))) {
            send(Message::WorkerDied);
        }
    }

    pub fn stop(&self) {
        if let Some(worker) = self.0.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
