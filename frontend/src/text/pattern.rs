//! Reads the patterns that the build made of the catalogue.
//!
//! A pattern is a JSON list. In it a string is text, a number is the place of an argument, and
//! `[place, {key: pattern}]` is a choice by that argument, whose default has the key `*`.

use std::sync::OnceLock;

use js_sys::{Array, Intl::PluralRules, Object};
use serde_json::Value;

use crate::json;

const LANGUAGE: &str = "en";

/// The patterns of one group of messages.
pub struct Group {
    json: &'static str,
    patterns: OnceLock<Value>,
}

impl Group {
    /// `json` is a list of patterns.
    pub const fn new(json: &'static str) -> Self {
        Self { json, patterns: OnceLock::new() }
    }

    /// The pieces of a message, with each choice made. `text_of` gives the argument at a place.
    pub fn pieces(&'static self, message: usize, text_of: &dyn Fn(usize) -> String) -> Vec<Piece> {
        let mut pieces = Vec::new();
        collect(&self.patterns.get_or_init(|| json::parse(self.json))[message], text_of, &mut pieces);
        pieces
    }
}

impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub enum Piece {
    Text(&'static str),
    Argument(usize),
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
