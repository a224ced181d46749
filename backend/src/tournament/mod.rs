//! Tournaments: the pure `model` and `pairing`, the `actor` that applies changes, and their `sql`.
//!
//! Each tournament in use has one actor on this node, which requests and sockets reach through a `handle`. The actor
//! commits all the requests that have queued up as one change, so many callers cost no more than one.

mod actor;
mod game_changes;
mod handle;
mod mistakes;
mod model;
mod pairing;
mod registry;
mod runs;
mod services;
mod settings;
mod snapshot;
mod sql;
mod subscription;

pub use self::{
    handle::TournamentHandle,
    model::{HostedTournament, TournamentCommand, no_such_tournament, points},
    registry::TournamentRegistry,
    services::TournamentServices,
    settings::{Schedule, Settings},
    snapshot::TournamentSnapshot,
    sql::{EntrantResult, ListedTournament},
    subscription::TournamentSubscription,
};
