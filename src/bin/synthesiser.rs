//! The Web Worker that computes sounds, so that they delay no tap.

use jamaica::request::decode;
use jamaica::sound::Sound;
use js_sys::{Float32Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        if let Some((sound, seed)) = decode::<(Sound, u64)>(&Uint8Array::new(&message.data()).to_vec()) {
            let _ = scope().post_message(&Float32Array::from(sound.samples(seed).as_slice()));
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}
