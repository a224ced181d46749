//! Tests of the crate's public surface, as one binary.
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod advice;
mod analysis;
mod bot_check;
mod casual;
mod fair_start;
mod hints;
mod lessons;
mod levels;
mod pasted_boards;
mod pasted_files;
mod puzzles;
mod rules;
mod saves;
mod search;
mod solving;
mod support;
