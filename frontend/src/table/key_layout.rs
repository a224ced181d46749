//! Which character a key press stands for, on any layout and with any input method.

use tictactoe_shared::typed::to_ascii;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// The scripts from here on have no Latin letters of their own.
const FIRST_AFTER_LATIN: char = '\u{370}';

/// Whether the press is the game's, and not a text box's, a dialog's, a shortcut's or a modifier's alone.
pub fn is_for_the_game(event: &KeyboardEvent) -> bool {
    let is_in_field = is_within(event, "dialog, input:not([type=range])");
    // Windows reports AltGr, which some layouts need for their digits, as Ctrl and Alt.
    let is_shortcut =
        event.meta_key() || (event.ctrl_key() || event.alt_key()) && !event.get_modifier_state("AltGraph");
    !(is_in_field || event.repeat() || is_shortcut || matches!(event.key().as_str(), "Shift" | "AltGraph"))
}

pub fn is_in_list(event: &KeyboardEvent) -> bool {
    is_within(event, "select")
}

fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// A digit, a small letter, `-` or `?`: the one that the key types, or else the one in its place on a US keyboard.
pub fn character_of(event: &KeyboardEvent) -> Option<char> {
    character_of_key(&event.key(), &event.code(), event.shift_key())
}

/// `key` is what the key types, and `code` names its place on the keyboard.
fn character_of_key(key: &str, code: &str, has_shift: bool) -> Option<char> {
    let typed = match (key, key.parse::<char>()) {
        (_, Ok(typed)) => Some(to_ascii(typed).to_ascii_lowercase()),
        // An input method has taken the key, and does not say what it types.
        ("Process" | "Unidentified", _) => None,
        _ => return None,
    };
    if let Some('0'..='9' | 'a'..='z' | '-' | '?') = typed {
        return typed;
    }
    let is_latin = typed.is_some_and(|typed| typed < FIRST_AFTER_LATIN);
    match code {
        place if !is_latin && place.starts_with("Key") => {
            place.chars().last().map(|letter| letter.to_ascii_lowercase())
        }
        "Minus" | "NumpadSubtract" if !is_latin => Some('-'),
        _ if has_shift => None,
        place => place.strip_prefix("Digit").or(place.strip_prefix("Numpad"))?.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_as_what_it_types_or_else_by_its_place() {
        for (key, code, has_shift, expected) in [
            ("N", "KeyN", true, Some('n')),
            ("y", "KeyZ", false, Some('y')),
            ("٥", "Digit5", false, Some('5')),
            ("(", "Digit5", false, Some('5')),
            ("%", "Digit5", true, None),
            ("н", "KeyY", false, Some('y')),
            ("ß", "Minus", false, None),
            ("Process", "Minus", false, Some('-')),
            ("ArrowLeft", "Numpad4", false, None),
        ] {
            assert_eq!(character_of_key(key, code, has_shift), expected, "{key} on {code}");
        }
    }
}
