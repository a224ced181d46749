//! Classes: the pure `model`, the `service` that commits its changes, what is kept of `pupils`, and their `sql`.
//!
//! A class changes seldom and nothing in it is urgent, so pages ask for it every few seconds and hold no connection.

mod model;
mod pupils;
mod service;
mod sql;

pub use self::{
    model::{ClassCommand, HostedClass, no_such_class, no_such_pupil},
    pupils::{PupilRecord, standings},
    service::ClassService,
};
