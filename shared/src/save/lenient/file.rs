//! Finds the JSON in a file, or what stands for it.

use serde_json::{Value, json};

use super::{caption, comment, drawing, fence, notation, symbol};
use crate::{
    decode_json_text,
    save::{Save, error::SaveFault},
};

/// A drawing of a board becomes a JSON string.
pub(super) fn to_json(bytes: &[u8]) -> Result<Value, SaveFault> {
    if bytes.len() > Save::MAX_BYTES {
        return Err(SaveFault::TooLarge);
    }
    let text = decode_json_text(bytes)?;
    if let Ok(json) = serde_json::from_str(&text) {
        return Ok(json);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    parse_captioned(&fence::without_prose(&text)?)
        .or_else(|fault| parse_captioned(&fence::within_a_line(&text).ok_or(fault)?))
}

fn parse_captioned(text: &str) -> Result<Value, SaveFault> {
    parse(text).or_else(|fault| {
        let (board, turn) = caption::strip(text);
        // An object has lines such as `turn: X` of its own.
        if text.contains('{') || board.trim().is_empty() {
            return Err(fault);
        }
        Ok(json!({"board": parse(&board)?, "turn": turn}))
    })
}

fn parse(text: &str) -> Result<Value, SaveFault> {
    if text.trim().is_empty() {
        return Err(SaveFault::Empty);
    }
    let rewritten = notation::to_json_text(text);
    serde_json::from_str(&rewritten).or_else(|error| {
        let uncommented = symbol::plain(&comment::strip(text));
        if drawing::is_plausible(&uncommented) {
            return Ok(uncommented.into());
        }
        Err(syntax_fault(&error, rewritten == text))
    })
}

/// Rewriting keeps everything on its line, but not in its column.
fn syntax_fault(error: &serde_json::Error, is_column_right: bool) -> SaveFault {
    let account = error.to_string();
    let cause = account.rsplit_once(" at line ").map_or(account.as_str(), |(cause, _)| cause);
    SaveFault::Syntax(match (error.line(), error.column()) {
        // The parser counts a line break as column 0 of the next line.
        (line @ 2.., 0) => format!("{cause} at line {}", line - 1),
        (line, _) if !is_column_right => format!("{cause} at line {line}"),
        _ => account,
    })
}
