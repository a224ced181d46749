//! Finds the JSON in a file, or what stands for it.

use serde_json::{Value, json};

use super::{caption, comment, drawing, fence, notation, symbol};
use crate::{
    decode_json_text,
    json_text::quote,
    save::{Save, error::SaveError},
};

/// A drawing of a board becomes a JSON string.
pub(super) fn to_json(bytes: &[u8]) -> Result<Value, SaveError> {
    if bytes.len() > Save::MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let text = decode_json_text(bytes)?;
    if let Ok(json) = serde_json::from_str(&text) {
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
    let rewritten = notation::to_json_text(text);
    serde_json::from_str(&rewritten).or_else(|error| {
        let uncommented = symbol::plain(&comment::strip(text));
        if drawing::is_plausible(&uncommented) {
            return Ok(uncommented.into());
        }
        let starts_like_json = rewritten.trim_start().starts_with(['[', '{'])
            || uncommented.trim_start().starts_with(|first| symbol::is_quote(first) || first == '/');
        Err(if starts_like_json {
            syntax_error(&error, rewritten == text)
        } else {
            drawing_error(&uncommented)
        })
    })
}

fn drawing_error(text: &str) -> SaveError {
    let prose = (1..).zip(text.lines()).find(|(_, words)| drawing::has_prose(words));
    prose
        .map_or(SaveError::TooShort, |(line, words)| SaveError::NotARow { line, quoted: quote(words.trim()) })
}

/// Rewriting keeps everything on its line, but not in its column.
fn syntax_error(error: &serde_json::Error, is_column_right: bool) -> SaveError {
    let account = error.to_string();
    let cause = account.rsplit_once(" at line ").map_or(account.as_str(), |(cause, _)| cause);
    SaveError::Syntax(match (error.line(), error.column()) {
        // The parser counts a line break as column 0 of the next line.
        (line @ 2.., 0) => format!("{cause} at line {}", line - 1),
        (line, _) if !is_column_right => format!("{cause} at line {line}"),
        _ => account,
    })
}
