//! Reads a board as people type one.

use serde_json::Value;

use super::error::SaveError;
use crate::{Mark, Rules, json_text::quote};

pub(super) fn cells(json: Option<&Value>, rules: Rules) -> Result<Vec<Option<Mark>>, SaveError> {
    let rows: Vec<&str> = json
        .ok_or(SaveError::BoardMissing)?
        .as_array()
        .and_then(|rows| rows.iter().map(Value::as_str).collect())
        .ok_or(SaveError::BoardNotRows)?;
    let (width, height) = (rules.width(), rules.height());
    if rows.len() != height {
        return Err(SaveError::RowCount { expected: height, found: rows.len() });
    }
    let mut cells = Vec::with_capacity(rules.size());
    for (row, text) in (1..).zip(rows) {
        let length = text.chars().count();
        if length != width {
            return Err(SaveError::RowLength { row, expected: width, found: length });
        }
        for typed in text.chars() {
            let is_own_number = rules.size() == 9 && typed.to_digit(10) == Some(cells.len() as u32 + 1);
            let mark = Mark::from_char(typed);
            if mark.is_none() && !is_own_number && !matches!(typed, '.' | ' ' | '\u{A0}' | '-' | '_') {
                return Err(SaveError::UnknownSquare { row, quoted: quote(&typed.to_string()) });
            }
            cells.push(mark);
        }
    }
    Ok(cells)
}
