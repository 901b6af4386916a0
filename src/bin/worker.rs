//! The Web Worker in which bots think. It runs the page's errands, one after another.

use jamaica::errand::{BUILD, Errand, Reply, decode, encode};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let reply = |reply: Reply| post(&Uint8Array::from(encode(&reply).as_slice()));
        match decode::<Errand>(&Uint8Array::new(&message.data()).to_vec()) {
            Some(errand) => errand.run(reply),
            None => reply(Reply::Failed),
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&BUILD.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// If a message is lost, the page gives up waiting and goes on without the worker.
fn post(message: &JsValue) {
    let _ = scope().post_message(message);
}
