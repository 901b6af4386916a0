//! The Web Worker in which bots think. It serves the page's requests, one after another.

use jamaica::request::{BUILD, serve};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        serve(&Uint8Array::new(&message.data()).to_vec(), |reply| post(&Uint8Array::from(reply.as_slice())));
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
