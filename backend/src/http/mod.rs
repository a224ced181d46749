//! The HTTP side: connections, routes, and the limits on both.

mod accept;
mod api;
mod api_docs;
mod app;
mod base_url;
mod client;
mod connections;
mod cookies;
mod daily_allowance;
mod gzip;
mod language;
mod metrics;
mod page;
mod problem;
mod public_url;
mod rate_limits;
mod routes;
mod unread_body;

pub use self::{
    app::App,
    connections::{accept_connections, listen},
    daily_allowance::Allowance,
    public_url::PublicUrl,
    rate_limits::Limits,
};
