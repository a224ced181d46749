//! PostgreSQL, which any number of nodes can share.

mod certificates;
mod cluster;
mod connector;
mod encryption;
mod execute;
mod import;
mod lease;
mod notice;
mod open;
mod patience;
mod pool;
mod supplier;
mod url;

pub use cluster::Cluster;
pub use notice::Notice;
pub use pool::Pool;
