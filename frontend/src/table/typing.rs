//! Gathers key presses into numbers, coordinates and answers.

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
    /// The coordinate so far, such as `h1` on the way to `h10`.
    Coordinate(String),
    Yes,
    No,
    Help,
}

/// Listens for as long as the calling component lives.
pub fn listen(has_coordinates: bool, on_typed: Callback<Typed>) {
    let longest = if has_coordinates { 3 } else { 1 };
    let (mut so_far, mut last_key_at) = (String::new(), 0.0);
    // Dropping it, as the next digit does, cancels it.
    let mut waiting: Option<Timeout> = None;
    let listener = EventListener::new(&window(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_for_the_game(event)) else {
            return;
        };
        let pause = event.time_stamp() - std::mem::replace(&mut last_key_at, event.time_stamp());
        let goes_on = match so_far.strip_prefix('-') {
            Some("") => pause < NUMBER_PAUSE_MS,
            Some(_) => pause < NEGATIVE_PAUSE_MS.into(),
            None => pause < NUMBER_PAUSE_MS && so_far.len() < longest,
        };
        let character = character_of(event);
        if !(goes_on && matches!(character, Some('0'..='9'))) {
            so_far.clear();
            waiting.take().map(Timeout::forget);
        }
        match character {
            Some('-') => so_far.push('-'),
            Some('?') => on_typed.run(Typed::Help),
            Some(letter @ 'a'..='z') => {
                so_far.extend(has_coordinates.then_some(letter));
                match letter {
                    'y' => on_typed.run(Typed::Yes),
                    'n' => on_typed.run(Typed::No),
                    _ => {}
                }
            }
            Some(digit) if so_far.starts_with(|first: char| first.is_ascii_lowercase()) => {
                so_far.push(digit);
                on_typed.run(Typed::Coordinate(so_far.clone()));
            }
            Some(digit) => {
                so_far.push(digit);
                let typed = Typed::Number(so_far.parse().unwrap_or(i64::MIN));
                if so_far.starts_with('-') {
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
