//! Gathers key presses into numbers and answers.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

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
        let key = event.key();
        // Some keyboards need Shift for their digits.
        if key == "Shift" {
            return;
        }
        let is_digit = key.parse::<u8>().is_ok();
        if !(goes_on && is_digit) {
            number.clear();
            waiting.take().map(Timeout::forget);
        }
        match key.as_str() {
            "-" => number.push('-'),
            "y" | "Y" => on_typed.run(Typed::Yes),
            "n" | "N" => on_typed.run(Typed::No),
            digit if is_digit => {
                number.push_str(digit);
                let typed = Typed::Number(number.parse().unwrap_or(i64::MIN));
                if number.starts_with('-') {
                    // The screen may be left during the pause.
                    waiting = Some(Timeout::new(NEGATIVE_PAUSE_MS, move || _ = on_typed.try_run(typed)));
                } else {
                    on_typed.run(typed);
                }
            }
            _ => {}
        }
    });
    StoredValue::new_local(listener);
}

fn is_for_the_game(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in_field = target.is_some_and(|target| target.tag_name() == "INPUT");
    !(is_in_field || event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key())
}
