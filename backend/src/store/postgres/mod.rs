//! PostgreSQL, which any number of nodes can share.

mod certificates;
mod cluster;
mod connector;
mod encryption;
mod execute;
mod import;
mod manager;
mod notification;
mod open;
mod pool;
mod pooled_connection;
mod timeout;
mod url;

pub use self::{cluster::Cluster, notification::Notification, pool::Pool};
