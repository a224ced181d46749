//! Reads saves as people paste them, by rewriting them for the strict reader in `read.rs`.
//!
//! `Deserialize` must not reach this module, or it would be in the page's first load.

mod board;
mod caption;
mod comment;
mod decoration;
mod drawing;
mod fence;
mod file;
mod notation;
mod numbers;
mod row;
mod symbol;
mod turn;

use serde_json::{Value, json};

use super::{Save, board::cells, error::SaveError, read};
use crate::{Mark, decode_text};

/// Reads a save file.
///
/// `next` is the mark to move in a file that would otherwise be refused with [`SaveError::TurnUnsettled`].
pub fn read_save(bytes: &[u8], next: Option<Mark>) -> Result<Save, SaveError> {
    if bytes.len() > Save::MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    read_save_text(&decode_text(bytes)?, next)
}

/// As [`read_save`], for a file that the caller has measured and decoded.
pub fn read_save_text(text: &str, next: Option<Mark>) -> Result<Save, SaveError> {
    save(file::to_json(text)?, next)
}

pub(super) fn save(json: Value, next: Option<Mark>) -> Result<Save, SaveError> {
    let mut json = match json {
        Value::Object(_) => json,
        Value::Array(_) | Value::String(_) => json!({"board": json}),
        _ => return Err(SaveError::NotAnObject),
    };
    let rules = read::rules(&json)?;
    let board = read::field(&json, "board").ok_or(SaveError::BoardMissing)?;
    // A board that the strict reader takes must keep its meaning.
    if cells(Some(board), rules).is_err() {
        json["board"] = board::to_rows(board, rules)?.into();
    }
    let is_zero_in_doubt = board::may_have_zero_for_empty(&json["board"]);
    turn::complete_and_read(json, next).map_err(|error| match error {
        SaveError::UnevenCounts { .. } | SaveError::BothHaveLines | SaveError::MoveAfterLine { .. }
            if is_zero_in_doubt =>
        {
            SaveError::UnclearNumber(0)
        }
        _ => error,
    })
}
