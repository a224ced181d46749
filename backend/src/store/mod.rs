//! The database, which is SQLite or PostgreSQL.
//!
//! Each subject adds its queries to [`Store`] in a module named `sql`, such as `game/sql/`. A statement is written
//! once, in SQL that both databases understand. `sqlite` and `postgres` only run what they are given.

mod database;
mod document;
mod error;
mod listing;
mod location;
mod postgres;
mod row;
mod scan;
mod schema;
mod secret_hash;
mod signed_in;
mod sqlite;
mod statement;
mod totals;

pub use self::{
    database::{Store, back_up, copy, unnamed_backup},
    document::{Document, Upgrade},
    error::{Result, StoreError, damaged},
    listing::{DocumentRow, ListRange, Listing},
    location::Location,
    postgres::{Cluster, Notification},
    row::{Row, RowResult},
    scan::TableScan,
    schema::{OpenMode, require_known},
    secret_hash::SecretHash,
    sqlite::{Replacement, delete_old_side_copies, make_private},
    statement::{Announcement, SqlValue, Statement, Transaction},
    totals::Totals,
};
pub(crate) use self::{signed_in::is_signed_in, statement::statement};
