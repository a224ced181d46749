//! Reads the Fluent files in `frontend/locales`, so that the page does not have to carry a parser.
//!
//! `frontend/build` makes a type of each English message. `backend/build` makes each language's HTML and JSON, as
//! `examples/trunk_hook.rs` does for `scripts/dev`. The server fills in a few [`Messages`] itself.

mod catalogue;
mod check;
mod language;
mod messages;
mod pattern;
pub mod template;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, PageKind};
pub use language::{Definition, Language};
pub use messages::Messages;
