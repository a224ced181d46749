//! The databases: stored formats, connections and failures.

mod failures;
mod formats;
#[cfg(unix)]
mod permissions;
mod postgres_connections;
mod restore;
