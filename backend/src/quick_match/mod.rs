//! Quick match: pairs a guest with a stranger who is waiting.

mod matchmaker;
mod sql;

pub use self::matchmaker::{Matchmaker, Seeker};
