//! Reads the patterns that the build made of the catalogue.
//!
//! A pattern is a JSON list. In it a string is text, a number is the place of an argument, and
//! `[place, {key: pattern}]` is a choice by that argument, whose default has the key `*`.

use serde_json::Value;

use crate::platform::locale::plural_category;

pub enum ResolvedPiece<'a> {
    Text(&'a str),
    Argument(usize),
}

/// The pieces of a pattern, with each choice made. `text_of` gives the argument at a place.
pub fn pieces<'a>(pattern: &'a Value, text_of: &dyn Fn(usize) -> String) -> Vec<ResolvedPiece<'a>> {
    let place = |number: &Value| number.as_u64().unwrap_or_default() as usize;
    let mut all = Vec::new();
    for piece in pattern.as_array().into_iter().flatten() {
        match piece {
            Value::String(text) => all.push(ResolvedPiece::Text(text)),
            Value::Number(_) => all.push(ResolvedPiece::Argument(place(piece))),
            choice => all.append(&mut pieces(choose(&choice[1], &text_of(place(&choice[0]))), text_of)),
        }
    }
    all
}

fn choose<'a>(variants: &'a Value, argument: &str) -> &'a Value {
    let by_plural = || variants.get(plural_category(argument.parse().ok()?)?);
    variants.get(argument).or_else(by_plural).unwrap_or(&variants["*"])
}
