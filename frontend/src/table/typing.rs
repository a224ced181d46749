//! Gathers key presses into numbers, coordinates and answers.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::key_layout::{character_of, is_for_the_game, is_in_list};
use crate::board;

/// Keys further apart than this do not make one number.
const NUMBER_PAUSE_MS: f64 = 1_500.0;
/// How long -1 waits to see whether it is the start of -10.
const NEGATIVE_PAUSE_MS: u32 = 350;

#[derive(Debug, PartialEq)]
pub enum Typed {
    /// The number so far: on a board of over nine squares, more digits may follow.
    Number(i64),
    /// The coordinate so far, such as `h1` on the way to `h10`.
    Coordinate(String),
    Yes,
    No,
    Help,
}

struct KeyBuffer {
    has_coordinates: bool,
    /// The number or coordinate that is being typed.
    text: String,
    last_key_ms: f64,
}

impl KeyBuffer {
    const fn new(has_coordinates: bool) -> Self {
        Self { has_coordinates, text: String::new(), last_key_ms: 0.0 }
    }

    /// `character` is `None` for a key that stands for none, which ends the number.
    fn push(&mut self, character: Option<char>, time_ms: f64) -> Option<Typed> {
        if !(matches!(character, Some('0'..='9')) && self.takes_digit_after(time_ms - self.last_key_ms)) {
            self.text.clear();
        }
        self.last_key_ms = time_ms;
        let character = character?;
        if matches!(character, '-' | '0'..='9') || self.has_coordinates && character.is_ascii_lowercase() {
            self.text.push(character);
        }
        match character {
            '?' => Some(Typed::Help),
            'y' => Some(Typed::Yes),
            'n' => Some(Typed::No),
            '0'..='9' if self.text.starts_with(char::is_alphabetic) => {
                Some(Typed::Coordinate(self.text.clone()))
            }
            '0'..='9' => Some(Typed::Number(self.text.parse().unwrap_or(i64::MIN))),
            _ => None,
        }
    }

    fn takes_digit_after(&self, pause_ms: f64) -> bool {
        let max_length = if self.has_coordinates { 3 } else { 1 };
        match self.text.strip_prefix('-') {
            Some("") => pause_ms < NUMBER_PAUSE_MS,
            Some(_) => pause_ms < NEGATIVE_PAUSE_MS.into(),
            None => pause_ms < NUMBER_PAUSE_MS && self.text.len() < max_length,
        }
    }

    fn digits_after_minus(&self) -> usize {
        self.text.strip_prefix('-').map_or(0, str::len)
    }
}

/// Listens for as long as the calling component lives.
pub fn listen(has_coordinates: bool, on_typed: Callback<Typed>) {
    let mut buffer = KeyBuffer::new(has_coordinates);
    let mut pending_negative: Option<Timeout> = None;
    let may_cancel = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(&window(), "keydown", may_cancel, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_for_the_game(event)) else {
            return;
        };
        let character = character_of(event);
        // A list that still has the focus would jump to the option that begins with this character.
        if character.is_some() && is_in_list(event) {
            event.prevent_default();
            board::focus_no_square();
        }
        let typed = buffer.push(character, event.time_stamp());
        // A further digit cancels the negative number so far, by replacing its timeout. Any other key does not.
        if buffer.digits_after_minus() < 2 {
            pending_negative.take().map(Timeout::forget);
        }
        match typed {
            Some(typed) if buffer.digits_after_minus() > 0 => {
                // The screen may be left during the pause.
                pending_negative = Some(Timeout::new(NEGATIVE_PAUSE_MS, move || _ = on_typed.try_run(typed)));
            }
            Some(typed) => on_typed.run(typed),
            None => {}
        }
    });
    StoredValue::new_local(listener);
}

#[cfg(test)]
mod tests {
    use Typed::*;

    use super::*;

    /// The keys come 100 ms apart. A dot adds a second, and a space is a key that stands for no character.
    #[track_caller]
    fn check(has_coordinates: bool, keys: &str, expected: &[Typed]) {
        let (mut buffer, mut time_ms, mut typed) = (KeyBuffer::new(has_coordinates), 0.0, Vec::new());
        for key in keys.chars() {
            time_ms += if key == '.' { 1_000.0 } else { 100.0 };
            if key != '.' {
                typed.extend(buffer.push(Some(key).filter(|&key| key != ' '), time_ms));
            }
        }
        assert_eq!(typed, expected);
    }

    #[test]
    fn on_a_small_board_each_digit_is_a_square() {
        check(false, "150", &[Number(1), Number(5), Number(0)]);
        check(false, "h8yn?", &[Number(8), Yes, No, Help]);
    }

    #[test]
    fn on_a_large_board_up_to_three_keys_name_a_square() {
        check(true, "2257", &[Number(2), Number(22), Number(225), Number(7)]);
        check(true, "n10", &[No, Coordinate("n1".into()), Coordinate("n10".into())]);
        check(true, "1.7", &[Number(1), Number(17)]);
        check(true, "1..7", &[Number(1), Number(7)]);
        check(true, "1 7", &[Number(1), Number(7)]);
    }

    #[test]
    fn a_negative_number_goes_on_only_after_a_short_pause() {
        check(false, "-25", &[Number(-2), Number(-25)]);
        check(false, "-.3", &[Number(-3)]);
        check(false, "-1.5", &[Number(-1), Number(5)]);
        check(false, "-..1", &[Number(1)]);
    }
}
