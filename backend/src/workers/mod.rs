//! Keeps slow or repeated work away from the one thread that serves every connection.

mod offload;
mod search;
mod single_flight;

pub use self::{
    offload::Offload,
    search::{MAX_MOVE_TIME, SearchPool, with_budget},
    single_flight::SingleFlight,
};
