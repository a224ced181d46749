//! PostgreSQL, which any number of nodes can share.

mod cluster;
mod execute;
mod import;
mod lease;
mod notice;
mod open;
mod pool;
mod url;

pub use cluster::Cluster;
pub use notice::Notice;
pub use pool::Pool;
