//! What people and programs write for one square.

use serde_json::Value;

use crate::{Mark, json_text::whole_number};

/// Latin, Cyrillic, Greek and full-width letters, then signs.
const CROSSES: &str = "XxХхΧχＸｘ×✕✖✗✘❌❎";
const RINGS: &str = "OoОоΟοＯｏ○◯〇⭕🅾";
const BLANKS: &str = "._-–—*·•・□☐▢◻⬜⬛";
const BLANK_WORDS: [&str; 6] = ["null", "none", "nil", "undefined", "empty", "false"];

pub(super) const DOUBLE_QUOTES: &str = "\"“”„«»";
pub(super) const SINGLE_QUOTES: &str = "'‘’‚";

pub(super) fn is_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(character) || SINGLE_QUOTES.contains(character) || character == '`'
}

/// Drops what makes a sign an emoji, and spells out the dots that a word processor has joined.
pub(super) fn plain(text: &str) -> String {
    text.replace(['\u{FE0E}', '\u{FE0F}', '\u{200B}'], "").replace('…', "...")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Mark(Mark),
    Blank,
    /// The character `0`, which people type for O.
    TypedZero,
    /// Its meaning depends on the rest of the board.
    Number(i64),
}

impl Symbol {
    pub(super) fn from_json(json: &Value) -> Option<Self> {
        match json {
            Value::Null | Value::Bool(false) => Some(Self::Blank),
            Value::String(text) => Self::from_text(&plain(text)),
            _ => json.as_i64().or_else(|| whole_number(json)?.try_into().ok()).map(Self::Number),
        }
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        // As in `'X'`, `**X**` and `_X_`.
        let text =
            text.trim_matches(|edge: char| edge.is_whitespace() || is_quote(edge) || "*_".contains(edge));
        if text.is_empty() || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Some(Self::Blank);
        }
        if text == "0" {
            return Some(Self::TypedZero);
        }
        text.parse().map(Self::Number).ok().or_else(|| Self::from_char(text.parse().ok()?))
    }

    pub(super) fn is_mark_or_blank(character: char) -> bool {
        Self::from_char(character).is_some()
    }

    fn from_char(character: char) -> Option<Self> {
        [(CROSSES, Self::Mark(Mark::X)), (RINGS, Self::Mark(Mark::O)), (BLANKS, Self::Blank)]
            .into_iter()
            .find_map(|(spellings, symbol)| spellings.contains(character).then_some(symbol))
    }
}
