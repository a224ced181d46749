//! What stands on the free board, and the ways to get it there.

mod lines;
mod link;
mod record;
mod set_up;
#[cfg(test)]
mod tests;
mod ultimate_order;
mod wording;

pub use self::{
    lines::{Study, rewound},
    record::{MAX_RECORD_BYTES, Record, read_record},
    set_up::{SetUpError, set_up},
};
