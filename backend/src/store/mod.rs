//! Everything that the server keeps, and the only module with SQL in it.
//!
//! [`Store`] has a file for each subject: `guests`, `games`, `queue` and `saves`. These write each statement
//! once, in SQL that both databases understand. `sqlite` and `postgres` only run what they are given.

mod database;
mod document;
mod error;
mod games;
mod guests;
mod listing;
mod location;
mod postgres;
mod queue;
mod saves;
mod sqlite;
mod statement;

pub use database::{Store, back_up, copy};
pub use error::StoreError;
pub use guests::TokenHolder;
pub use listing::{Listing, Span};
pub use location::Location;
pub use postgres::{Cluster, Notice};
pub use queue::Seeker;
pub use saves::Insertion;
