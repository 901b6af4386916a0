//! The loudspeaker.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use jamaica::request::encode;
use jamaica::sound::{SAMPLE_RATE, Sound};
use js_sys::{Float32Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, MessageEvent, Worker};

use super::{ignore, shell};

/// A context that has been running for so many milliseconds has a clock that has moved.
const SURELY_TICKED: f64 = 1_000.0;

#[derive(Default)]
pub struct Speaker {
    context: Rc<RefCell<Option<AudioContext>>>,
    /// It answers each sound with its samples. Without it the game is silent.
    synthesiser: OnceCell<Option<Worker>>,
    /// The context's time when it was last seen to have moved, and the time of day then.
    ticked: Cell<(f64, f64)>,
}

impl Speaker {
    /// After the device has slept, Safari's context can say that it is running and stay silent, its clock
    /// standing still. Only a new one helps.
    pub fn start(&self, anew: bool) {
        let (mut context, now) = (self.context.borrow_mut(), js_sys::Date::now());
        let (time, seen_at) = self.ticked.get();
        let is_stuck =
            |context: &AudioContext| context.current_time() == time && now - seen_at > SURELY_TICKED;
        if let Some(old) = context.take_if(|context| anew || is_stuck(context))
            && let Ok(closed) = old.close()
        {
            ignore(closed);
        }
        let is_new = context.is_none();
        if is_new {
            *context = AudioContext::new().ok();
        }
        let Some(context) = context.as_ref() else { return };
        self.synthesiser.get_or_init(|| self.start_synthesiser());
        if is_new || context.current_time() != time {
            self.ticked.set((context.current_time(), now));
        }
        if context.state() != AudioContextState::Running
            && let Ok(resumed) = context.resume()
        {
            ignore(resumed);
        }
    }

    fn start_synthesiser(&self) -> Option<Worker> {
        let (worker, context) = (shell::start_worker("synthesiser")?, self.context.clone());
        let listener = EventListener::new(&worker, "message", move |message| {
            let samples = message.unchecked_ref::<MessageEvent>().data().unchecked_into::<Float32Array>();
            if let Some(context) = &*context.borrow() {
                let _ = play(context, &samples.to_vec());
            }
        });
        listener.forget();
        Some(worker)
    }

    pub fn play(&self, sound: Sound, seed: u64) {
        if let Some(Some(synthesiser)) = self.synthesiser.get() {
            let _ = synthesiser.post_message(&Uint8Array::from(encode(&(sound, seed)).as_slice()));
        }
    }
}

fn play(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
