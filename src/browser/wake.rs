//! The lock that keeps the screen awake.

use std::cell::RefCell;

use jamaica::app::Message;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::{Sender, callback, then};

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(method, setter)]
    fn set_onrelease(this: &Sentinel, listener: &JsValue);
}

/// The request for it, granted or not yet.
#[derive(Default)]
pub struct Lock(RefCell<Option<Promise>>);

impl Lock {
    pub fn hold(&self, awake: bool, send: &Sender) {
        let request = awake.then(|| request("screen").ok()).flatten();
        if let Some(request) = &request {
            let send = send.clone();
            then(request, move |granted| match (granted, send.clone()) {
                (Some(lock), send) => {
                    lock.unchecked_into::<Sentinel>()
                        .set_onrelease(&callback(move |_| send(Message::WakeLockLost)));
                }
                (None, send) => send(Message::WakeLockLost),
            });
        }
        if let Some(earlier) = self.0.replace(request) {
            then(&earlier, |granted| {
                if let Some(lock) = granted.map(Sentinel::unchecked_from_js) {
                    lock.set_onrelease(&JsValue::NULL);
                    lock.release();
                }
            });
        }
    }
}
