//! The databases: stored formats, connections and failures.

mod failures;
mod formats;
mod postgres_connections;
