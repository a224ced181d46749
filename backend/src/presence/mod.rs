//! Who is there: for a quick match, a request for a rematch and a tournament alike.
//!
//! A guest is *present* at a topic while they hold a lease on it. Requests and connections renew the lease, and
//! hanging up, leaving or an outage ends it. For a game, only a guest who waits for an opponent needs one.

mod absence;
mod connection;
mod lease;
mod rematch_requests;
mod sql;
mod tracker;

pub(crate) use self::sql::is_present;
pub use self::{
    connection::Connection,
    lease::{PresenceKey, Report},
    rematch_requests::lapse_rematch_requests,
    tracker::PresenceTracker,
};
