//! The lock that keeps the screen awake.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use jamaica::app::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::EventTarget;

use super::Sender;

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    fn request(kind: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(extends = EventTarget)]
    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

#[derive(Default)]
pub struct Lock(Rc<State>);

#[derive(Default)]
struct State {
    /// Counts the app's wishes, so that a lock which is granted too late is let go.
    wishes: Cell<u32>,
    /// With the listener for its loss.
    held: RefCell<Option<(Sentinel, EventListener)>>,
}

impl Lock {
    pub fn hold(&self, awake: bool, send: &Sender) {
        let (state, send) = (self.0.clone(), send.clone());
        let wish = state.wishes.get() + 1;
        state.wishes.set(wish);
        if let Some((sentinel, listener)) = state.held.take() {
            drop(listener);
            sentinel.release();
        }
        if !awake {
            return;
        }
        let Ok(request) = request("screen") else { return };
        spawn_local(async move {
            match wasm_bindgen_futures::JsFuture::from(request).await.map(Sentinel::unchecked_from_js) {
                Ok(sentinel) if state.wishes.get() != wish => sentinel.release(),
                Ok(sentinel) => {
                    let listener =
                        EventListener::new(&sentinel, "release", move |_| send(Message::WakeLockLost));
                    state.held.replace(Some((sentinel, listener)));
                }
                Err(_) => send(Message::WakeLockLost),
            }
        });
    }
}
