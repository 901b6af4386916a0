//! A very small synthesiser.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

#[derive(Clone, Copy)]
pub enum Voice {
    Soft,
    Bell,
    Rough,
}

/// A tone that slides between two pitches and dies away. Times are in milliseconds.
#[derive(Clone, Copy)]
pub struct Tone {
    pub voice: Voice,
    pub at: u16,
    pub lasts: u16,
    pub hertz: [u16; 2],
}

/// A context that has been running for so many milliseconds has a clock that has moved.
const SURELY_TICKED: f64 = 1_000.0;

#[derive(Default)]
pub struct Speaker {
    context: RefCell<Option<AudioContext>>,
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
        if let Some(old) = context.take_if(|context| anew || is_stuck(context)) {
            let _ = old.close().map(|closed| super::then(&closed, drop));
        }
        let is_new = context.is_none();
        *context = context.take().or_else(|| AudioContext::new().ok());
        let Some(context) = context.as_ref() else { return };
        if is_new || context.current_time() != time {
            self.ticked.set((context.current_time(), now));
        }
        if context.state() != AudioContextState::Running {
            let _ = context.resume().map(|resumed| super::then(&resumed, drop));
        }
    }

    pub fn play(&self, tones: &[Tone]) {
        if let Some(context) = &*self.context.borrow() {
            let _ = tones.iter().try_for_each(|&tone| sound(context, tone));
        }
    }
}

fn sound(context: &AudioContext, Tone { voice, at, lasts, hertz }: Tone) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(at) / 1000.0;
    let end = start + f64::from(lasts) / 1000.0;
    let (shape, volume) = match voice {
        Voice::Soft => (OscillatorType::Sine, 0.16),
        Voice::Bell => (OscillatorType::Triangle, 0.16),
        Voice::Rough => (OscillatorType::Sawtooth, 0.09),
    };
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(shape);
    oscillator
        .frequency()
        .set_value_at_time(hertz[0].into(), start)?
        .exponential_ramp_to_value_at_time(hertz[1].into(), end)?;
    let gain = envelope.gain().set_value_at_time(0.001, start)?;
    gain.exponential_ramp_to_value_at_time(volume, start + 0.008)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
