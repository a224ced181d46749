//! Tones, synthesised so that there is nothing to download.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::storage;

/// An online game has begun.
pub const GAME_STARTED: &[f32] = &[440.0, 587.3];
/// Something waits for the player's answer.
pub const ATTENTION: &[f32] = &[587.3, 784.0];

const VOLUME: f32 = 0.07;
const NOTE_SECONDS: f64 = 0.22;
const NOTE_GAP_SECONDS: f64 = 0.11;

#[derive(Clone, Copy)]
pub struct Speaker {
    /// Made for the first tone. `None` inside if the browser has no sound.
    audio: StoredValue<OnceCell<Option<AudioContext>>, LocalStorage>,
}

pub fn provide_speaker() {
    provide_context(Speaker { audio: StoredValue::new_local(OnceCell::new()) });
}

pub fn use_speaker() -> Speaker {
    expect_context()
}

impl Speaker {
    pub fn is_muted(self) -> bool {
        storage::MUTED.get().is_some()
    }

    pub fn set_muted(self, is_muted: bool) {
        storage::MUTED.set(if is_muted { "yes" } else { "" });
    }

    /// Plays notes, given in hertz, one after another.
    pub fn play(self, notes: &[f32]) {
        if !self.is_muted()
            && let Some(audio) = self.audio.read_value().get_or_init(|| AudioContext::new().ok())
        {
            // The game works without sound, so an error is ignored.
            let _ = sound(audio, notes);
        }
    }
}

fn sound(context: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
    // A context that was made before the first tap starts out suspended.
    let _ = context.resume()?;
    for (place, &hertz) in notes.iter().enumerate() {
        let start = context.current_time() + place as f64 * NOTE_GAP_SECONDS;
        let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
        tone.frequency().set_value(hertz);
        let gain = envelope.gain();
        gain.set_value_at_time(0.0, start)?;
        gain.linear_ramp_to_value_at_time(VOLUME, start + 0.01)?;
        gain.exponential_ramp_to_value_at_time(0.0001, start + NOTE_SECONDS)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + NOTE_SECONDS)?;
    }
    Ok(())
}
