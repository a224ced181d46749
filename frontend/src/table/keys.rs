//! Playing by typing, as in the terminal: a square's number, -1, -2, Y and N.

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// Keys further apart than this do not make one number.
const NUMBER_PAUSE_MS: f64 = 1_500.0;

pub enum Typed {
    /// The number so far: on a board of over nine squares, more digits may follow.
    Number(i64),
    Yes,
    No,
}

/// Listens for as long as the calling component lives.
pub fn listen(squares: usize, on_typed: impl Fn(Typed) + 'static) {
    let (mut number, mut last_key_at) = (String::new(), 0.0);
    let listener = EventListener::new(&window(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_for_the_game(event)) else {
            return;
        };
        let is_late = event.time_stamp() - last_key_at > NUMBER_PAUSE_MS;
        last_key_at = event.time_stamp();
        if number != "-" && (is_late || squares <= 9 || number.starts_with('-') || number.len() >= 3) {
            number.clear();
        }
        match event.key().as_str() {
            "Shift" => {}
            "-" => "-".clone_into(&mut number),
            key @ ("0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9") => {
                number.push_str(key);
                on_typed(Typed::Number(number.parse().unwrap_or_default()));
            }
            key => {
                number.clear();
                match key {
                    "y" | "Y" => on_typed(Typed::Yes),
                    "n" | "N" => on_typed(Typed::No),
                    _ => {}
                }
            }
        }
    });
    StoredValue::new_local(listener);
}

fn is_for_the_game(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in_field = target.is_some_and(|target| target.tag_name() == "INPUT");
    !(is_in_field || event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key())
}
