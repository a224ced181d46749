//! The HTTP side: connections, routes, and the limits on both.

mod accept;
mod allowance;
mod api;
mod api_docs;
mod app;
mod client;
mod connections;
mod language;
mod limits;
mod links;
mod page;
mod problem;
mod routes;
mod socket;

pub use allowance::Allowance;
pub use app::App;
pub use connections::{accept_connections, listen};
pub use limits::Limits;
