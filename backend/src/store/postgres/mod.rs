//! PostgreSQL, which any number of nodes can share.

mod cluster;
mod execute;
mod import;
mod lease;
mod open;
mod pool;
mod url;

pub use cluster::{Cluster, Notice};
pub use pool::Pool;
