//! How games are stored and found.

mod backfill;
mod columns;
mod deadlines;
mod document;
mod games;
mod lists;

pub use self::{
    document::decode_game,
    games::{announcement_of, insert_statement},
    lists::GameFilter,
};
