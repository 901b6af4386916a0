//! The only code that calls web-sys. Whatever a browser refuses here, the game goes on without.

pub mod files;
pub mod history;
pub mod page;
pub mod shell;
pub mod sound;
pub mod storage;
pub mod wake;
pub mod worker;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// Listens on the window for as long as the page lives, ahead of the element that the event is for.
pub fn listen(name: &str, listener: Box<dyn Fn(web_sys::Event)>) {
    let listener = Closure::wrap(listener).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}

/// A wait that is called off when it is started anew.
#[derive(Default)]
pub struct Timer(std::cell::Cell<i32>);

impl Timer {
    pub fn start(&self, milliseconds: u32, then: fn()) {
        self.stop();
        let callback = callback_for(then);
        self.0.set(
            window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(
                    callback.unchecked_ref(),
                    milliseconds as i32,
                )
                .unwrap_or(0),
        );
    }

    pub fn stop(&self) {
        window().clear_timeout_with_handle(self.0.take());
    }
}

fn callback_for(then: fn()) -> JsValue {
    Closure::<dyn Fn()>::new(then).into_js_value()
}

/// The browser's entropy, for dice, draws and the bots' seeds.
pub fn entropy() -> impl rand::Rng {
    rand::rand_core::UnwrapErr(rand::rngs::SysRng)
}
