//! Rewrites a board of any usual shape as rows of `X`, `O` and `.`. A `0` that is taken for O stays.

use serde_json::Value;

use super::{
    drawing, numbers,
    symbol::{self, Symbol},
};
use crate::{Mark, Rules, json_text::quote, save::error::SaveError};

pub(super) fn to_rows(board: &Value, rules: Rules) -> Result<Vec<String>, SaveError> {
    let rows = shape(board, rules)?;
    if rows.len() != rules.height() {
        return Err(SaveError::RowCount { expected: rules.height(), found: rows.len() });
    }
    let mut symbols = Vec::with_capacity(rules.size());
    for (row, squares) in (1..).zip(rows) {
        if squares.len() != rules.width() {
            return Err(SaveError::RowLength { row, expected: rules.width(), found: squares.len() });
        }
        for square in squares {
            let text = || square.as_str().map_or_else(|| square.to_string(), |text| text.trim().to_owned());
            let unknown = || SaveError::UnknownSquare { row, quoted: quote(&text()) };
            symbols.push(Symbol::from_json(&square).ok_or_else(unknown)?);
        }
    }
    let character = |(cell, symbol): (Option<Mark>, &Symbol)| {
        cell.map_or('.', |mark| if *symbol == Symbol::TypedZero { '0' } else { mark.to_char() })
    };
    let characters: Vec<char> = numbers::cells(&symbols)?.into_iter().zip(&symbols).map(character).collect();
    Ok(characters.chunks(rules.width()).map(String::from_iter).collect())
}

/// Whether the rows have a `0`, and nothing else that could be an empty square.
pub(super) fn may_have_zero_for_empty(rows: &Value) -> bool {
    let text: String = rows.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    text.contains('0') && text.chars().all(|next| Mark::from_char(next).is_some())
}

/// What is written for each square, row by row.
fn shape(board: &Value, rules: Rules) -> Result<Vec<Vec<Value>>, SaveError> {
    let items = match board {
        Value::String(text) => return drawn(text, rules),
        Value::Array(items) => items,
        _ => return Err(SaveError::BoardNotRows),
    };
    if let Some(rows) = items.iter().map(|row| row.as_array().cloned()).collect() {
        return Ok(rows);
    }
    let is_long = |line: &&str| line.chars().count() >= rules.width() && Symbol::from_text(line).is_none();
    match items.iter().map(Value::as_str).collect::<Option<Vec<&str>>>() {
        Some(lines)
            if lines.len() == rules.height() || lines.iter().any(is_long) && lines.len() != rules.size() =>
        {
            drawn(&lines.join("\n"), rules)
        }
        _ if items.iter().any(|item| item.is_array() || item.is_object()) => Err(SaveError::BoardNotRows),
        _ => drawing::into_rows(items.clone(), rules),
    }
}

fn drawn(text: &str, rules: Rules) -> Result<Vec<Vec<Value>>, SaveError> {
    let text = symbol::plain(text);
    let rows = drawing::rows(&text, rules)?;
    Ok(rows.into_iter().map(|row| row.into_iter().map(Value::from).collect()).collect())
}
