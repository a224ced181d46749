//! Reads the Fluent files in `frontend/locales`, so that the page does not have to carry a parser.
//!
//! `frontend/build` makes a type of each English message, and `backend/build` a file of each language.

mod check;
mod language;
mod pattern;
#[cfg(test)]
mod tests;

pub use language::{Group, Language, Message};
