//! Gathers key presses into numbers and answers.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::keyboard::{character_of, is_for_the_game};

/// Keys further apart than this do not make one number.
const NUMBER_PAUSE_MS: f64 = 1_500.0;
/// How long -1 waits to see whether it is the start of -10.
const NEGATIVE_PAUSE_MS: u32 = 350;

pub enum Typed {
    /// The number so far: on a board of over nine squares, more digits may follow.
    Number(i64),
    Yes,
    No,
}

/// Listens for as long as the calling component lives.
pub fn listen(most_digits: usize, on_typed: Callback<Typed>) {
    let (mut number, mut last_key_at) = (String::new(), 0.0);
    // Dropping it, as the next digit does, cancels it.
    let mut waiting: Option<Timeout> = None;
    let listener = EventListener::new(&window(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_for_the_game(event)) else {
            return;
        };
        let pause = event.time_stamp() - std::mem::replace(&mut last_key_at, event.time_stamp());
        let goes_on = match number.strip_prefix('-') {
            Some("") => pause < NUMBER_PAUSE_MS,
            Some(_) => pause < NEGATIVE_PAUSE_MS.into(),
            None => pause < NUMBER_PAUSE_MS && number.len() < most_digits,
        };
        let character = character_of(event);
        if !(goes_on && matches!(character, Some('0'..='9'))) {
            number.clear();
            waiting.take().map(Timeout::forget);
        }
        match character {
            Some('-') => number.push('-'),
            Some('y') => on_typed.run(Typed::Yes),
            Some('n') => on_typed.run(Typed::No),
            Some(digit) => {
                number.push(digit);
                let typed = Typed::Number(number.parse().unwrap_or(i64::MIN));
                if number.starts_with('-') {
                    // The screen may be left during the pause.
                    waiting = Some(Timeout::new(NEGATIVE_PAUSE_MS, move || _ = on_typed.try_run(typed)));
                } else {
                    on_typed.run(typed);
                }
            }
            None => {}
        }
    });
    StoredValue::new_local(listener);
}
