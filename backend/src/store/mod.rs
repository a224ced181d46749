//! Everything that the server keeps, and the only module with SQL in it.
//!
//! [`Store`] has a file for each subject, such as `guests`, `games` or `saves`. These write each statement
//! once, in SQL that both databases understand. `sqlite` and `postgres` only run what they are given.

mod ages;
mod backfill;
mod database;
mod document;
mod error;
mod game_columns;
mod game_document;
mod game_lists;
mod games;
mod guests;
mod listing;
mod location;
mod overdue;
mod postgres;
mod queue;
mod saves;
mod sqlite;
mod statement;
mod totals;
mod tournament_document;
mod tournament_games;
mod tournaments;
mod uptime;

pub use ages::Walk;
pub use database::{Store, back_up, copy};
pub use error::StoreError;
pub use game_lists::GameFilter;
pub use guests::TokenHolder;
pub use listing::{Listing, Span};
pub use location::Location;
pub use postgres::{Cluster, Notice};
pub use queue::Seeker;
pub use saves::Insertion;
pub use totals::Totals;
pub use tournaments::TournamentChange;
