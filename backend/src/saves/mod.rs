//! Guests' saves, and the other people's names in them, which go when those people are forgotten.

mod backfill;
mod names;
mod sql;

pub use self::sql::SaveInsertion;
