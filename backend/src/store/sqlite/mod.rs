//! The embedded database: one file, for one server.

mod backup;
mod execute;
mod files;
mod open;
mod permissions;
mod replacement;
mod worker;

pub use self::{
    backup::{back_up, unnamed_copy},
    files::delete_old_side_copies,
    open::open_to_read,
    permissions::make_private,
    replacement::Replacement,
    worker::Worker,
};
