//! Finds the JSON in a file, or what stands for it.

use serde_json::{Value, json};

use super::{
    caption, comment, drawing, fence,
    notation::{self, Rewritten},
    symbol,
};
use crate::{EncodingError, json_text::quote, save::error::SaveError};

/// A drawing of a board becomes a JSON string.
pub(super) fn to_json(text: &str) -> Result<Value, SaveError> {
    // No text has this character, but UTF-16 that lacks its byte-order mark seems to.
    if text.contains('\0') {
        return Err(EncodingError.into());
    }
    if let Ok(json) = serde_json::from_str(text) {
        return Ok(json);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    parse_captioned(&fence::without_prose(&text)?)
        .or_else(|error| parse_captioned(&fence::within_a_line(&text).ok_or(error)?))
}

fn parse_captioned(text: &str) -> Result<Value, SaveError> {
    parse(text).or_else(|error| {
        let (board, turn) = caption::strip(text);
        // An object has lines such as `turn: X` of its own.
        if text.contains('{') || board.trim().is_empty() {
            return Err(error);
        }
        Ok(json!({"board": parse(&board)?, "turn": turn}))
    })
}

fn parse(text: &str) -> Result<Value, SaveError> {
    if text.trim().is_empty() {
        return Err(SaveError::Empty);
    }
    let rewritten = notation::to_json5(text);
    let parsed = match json5::from_str::<Value>(&rewritten.text) {
        // JSON5 would take the board `0X2345678` for a hexadecimal number.
        Ok(json) if rewritten.cut_off.is_none() && !json.is_number() => return Ok(json),
        parsed => parsed,
    };
    let uncommented = symbol::plain(&comment::strip(text));
    if drawing::is_plausible(&uncommented) {
        return Ok(uncommented.into());
    }
    let is_opening = |first| "[({/".contains(first) || symbol::is_quote(first);
    if [&uncommented, &rewritten.text]
        .iter()
        .any(|text| comment::strip(text).trim_start().starts_with(is_opening))
    {
        Err(syntax_error(parsed.err(), &rewritten, text))
    } else {
        Err(drawing_error(&uncommented))
    }
}

fn drawing_error(text: &str) -> SaveError {
    let prose = (1..).zip(text.lines()).find(|(_, words)| drawing::has_prose(words));
    prose
        .map_or(SaveError::TooShort, |(line, words)| SaveError::NotARow { line, quoted: quote(words.trim()) })
}

/// Rewriting keeps everything on its line, but not in its column.
fn syntax_error(error: Option<json5::Error>, rewritten: &Rewritten, text: &str) -> SaveError {
    let message = error.as_ref().map(json5::Error::to_string).unwrap_or_default();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    // At the end of the text, the parser gives the position of the last open bracket.
    let position = error.and_then(|error| error.position()).filter(|_| !cause.starts_with("EOF"));
    SaveError::Syntax(match (position, rewritten.cut_off) {
        (Some(_), _) if text.starts_with(&rewritten.text) => message,
        (Some(position), _) => format!("{cause} at line {}", position.line + 1),
        (None, Some(cause)) => format!("{cause} at line {}", rewritten.text.split('\n').count()),
        (None, None) => format!("{cause} at line {}", text.trim_end().lines().count()),
    })
}
