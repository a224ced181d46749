//! Reads the patterns that the build made of the catalogue.
//!
//! A pattern is a JSON list. In it a string is text, a number is the place of an argument, and
//! `[place, {key: pattern}]` is a choice by that argument, whose default has the key `*`.

use std::sync::LazyLock;

use js_sys::{Array, Intl::PluralRules, Object};
use serde_json::Value;

use crate::json;

const LANGUAGE: &str = "en";

static PATTERNS: LazyLock<Value> =
    LazyLock::new(|| json::parse(include_str!(concat!(env!("OUT_DIR"), "/en.json"))));

pub enum Piece {
    Text(&'static str),
    Argument(usize),
}

/// The pieces of a message, with each choice made. `text_of` gives the argument at a place.
pub fn pieces(message: usize, text_of: &dyn Fn(usize) -> String) -> Vec<Piece> {
    let mut pieces = Vec::new();
    collect(&PATTERNS[message], text_of, &mut pieces);
    pieces
}

fn collect(pattern: &'static Value, text_of: &dyn Fn(usize) -> String, pieces: &mut Vec<Piece>) {
    let place = |number: &Value| number.as_u64().unwrap_or_default() as usize;
    for piece in pattern.as_array().into_iter().flatten() {
        match piece {
            Value::String(text) => pieces.push(Piece::Text(text)),
            Value::Number(_) => pieces.push(Piece::Argument(place(piece))),
            choice => collect(choose(&choice[1], &text_of(place(&choice[0]))), text_of, pieces),
        }
    }
}

fn choose(variants: &'static Value, argument: &str) -> &'static Value {
    let by_plural = || variants.get(plural_category(argument.parse().ok()?)?);
    variants.get(argument).or_else(by_plural).unwrap_or(&variants["*"])
}

/// Such as `one` or `few`. The browser knows the rules of every language.
fn plural_category(count: u32) -> Option<String> {
    PluralRules::new(&Array::of1(&LANGUAGE.into()), &Object::new()).select(count.into()).as_string()
}
