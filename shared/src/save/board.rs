//! Reads a board as people type one.

use serde_json::Value;

use super::{SaveError, invalid};
use crate::{Mark, Rules, json_text::quote};

pub(super) fn cells(json: Option<&Value>, rules: Rules) -> Result<Vec<Option<Mark>>, SaveError> {
    const EXAMPLE: &str = r#"a list of rows, such as ["O.X", ".O.", "..."]"#;
    let rows: Vec<&str> = json
        .ok_or_else(|| invalid(format!("`board` is missing: it is {EXAMPLE}")))?
        .as_array()
        .and_then(|rows| rows.iter().map(Value::as_str).collect())
        .ok_or_else(|| invalid(format!("`board` must be {EXAMPLE}")))?;
    let (width, height) = (rules.width(), rules.height());
    if rows.len() != height {
        return Err(invalid(format!(
            "`board` must have {height} rows, not {}, unless `rules` gives another size",
            rows.len()
        )));
    }
    let mut cells = Vec::with_capacity(rules.size());
    for (row, text) in (1..).zip(rows) {
        let length = text.chars().count();
        if length != width {
            return Err(invalid(format!("row {row} of `board` must have {width} squares, not {length}")));
        }
        for typed in text.chars() {
            let is_own_number = rules.size() == 9 && typed.to_digit(10) == Some(cells.len() as u32 + 1);
            let mark = Mark::from_char(typed);
            if mark.is_none() && !is_own_number && !matches!(typed, '.' | ' ' | '\u{A0}' | '-' | '_') {
                return Err(invalid(format!(
                    "row {row} of `board` has {}, but a square is X, O or a dot",
                    quote(&typed.to_string())
                )));
            }
            cells.push(mark);
        }
    }
    Ok(cells)
}
