//! Reads and checks the parts of a request: its token, path, query and body.

pub mod body;
mod caller;
mod params;
pub mod time_control;

pub use self::{
    body::{Body, SaveBody},
    caller::{Viewer, authenticate_request},
    params::{LongPoll, Paging, Params, PathId, PathNumber},
};
