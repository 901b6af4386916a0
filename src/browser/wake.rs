//! Keeping the screen awake.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

thread_local! {
    /// The lock, granted or not yet.
    static LOCK: RefCell<Option<Promise>> = const { RefCell::new(None) };
    static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(drop);
    static RELEASE: Closure<dyn FnMut(JsValue)> = Closure::new(|lock: JsValue| {
        if lock.is_object() {
            lock.unchecked_into::<Sentinel>().release();
        }
    });
}

pub fn keep_awake(awake: bool) {
    let lock = match (LOCK.take(), awake) {
        (None, true) => request("screen").ok().map(|lock| IGNORE.with(|ignore| lock.catch(ignore))),
        (Some(lock), false) => {
            let _ = RELEASE.with(|release| lock.then(release));
            None
        }
        (lock, _) => lock,
    };
    LOCK.set(lock);
}

/// The browser drops the lock whenever the page is hidden, so it is asked for again.
pub fn renew() {
    if LOCK.with_borrow(Option::is_some) && !leptos::prelude::document().hidden() {
        keep_awake(false);
        keep_awake(true);
    }
}
