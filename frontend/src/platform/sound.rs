//! Tones, synthesised so that there is nothing to download.

use std::cell::OnceCell;

use gloo_events::EventListener;
use js_sys::Reflect;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::AudioContext;

use super::{storage, time::with_timeout};

/// An online game has begun.
pub const GAME_STARTED: &[f32] = &[440.0, 587.3];
/// Something waits for the player's answer.
pub const ATTENTION: &[f32] = &[587.3, 784.0];

const VOLUME: f32 = 0.07;
const NOTE_SECONDS: f64 = 0.22;
const NOTE_GAP_SECONDS: f64 = 0.11;
/// How long a tone waits for the sound to start. Any later, it would be about something else.
const MAX_DELAY_MS: u32 = 500;

#[derive(Clone, Copy)]
pub struct Speaker {
    /// Made at the first press or tone. `None` inside if the browser has no sound.
    audio: StoredValue<OnceCell<Option<AudioContext>>, LocalStorage>,
}

pub fn provide_speaker() {
    let speaker = Speaker { audio: StoredValue::new_local(OnceCell::new()) };
    // WebKit starts sound only during a press, and the next tone may be for the opponent's move.
    for press in ["click", "keyup"] {
        EventListener::new(&window(), press, move |_| _ = speaker.context().map(|audio| audio.resume()))
            .forget();
    }
    provide_context(speaker);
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
    pub fn play(self, notes: &'static [f32]) {
        let Some(audio) = self.context() else { return };
        spawn_local(async move {
            if !is_running(&audio)
                && let Ok(resuming) = audio.resume()
            {
                with_timeout(MAX_DELAY_MS, JsFuture::from(resuming)).await;
            }
            // A suspended context would keep its tones, and play them all at the next press.
            if is_running(&audio) {
                // The game works without sound, so an error is ignored.
                let _ = sound(&audio, notes);
            }
        });
    }

    /// `None` while muted, too.
    fn context(self) -> Option<AudioContext> {
        if self.is_muted() {
            return None;
        }
        self.audio.read_value().get_or_init(|| AudioContext::new().ok()).clone()
    }
}

fn is_running(context: &AudioContext) -> bool {
    Reflect::get(context, &"state".into()).is_ok_and(|state| state == "running")
}

fn sound(context: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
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
