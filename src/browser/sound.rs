//! A very small synthesiser.

use std::cell::OnceCell;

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

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Call this from a tap: only then may sound start, or start again after the lock screen.
pub fn wake() {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok())
            && context.state() != AudioContextState::Running
        {
            let _ = context.resume();
        }
    });
}

pub fn play(tones: &[Tone]) {
    CONTEXT.with(|context| {
        if let Some(Some(context)) = context.get() {
            let _ = tones.iter().try_for_each(|&tone| sound(context, tone));
        }
    });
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
