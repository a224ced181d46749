//! What stands on the free board, and the ways to get it there.

mod lines;
mod link;
mod record;
mod set_up;
#[cfg(test)]
mod tests;
mod ultimate_order;

pub use lines::{Study, rewound};
pub use link::LinkError;
pub use record::{Alteration, MOST_RECORD_BYTES, Record, RecordError, read_record};
pub use set_up::{SetUpError, set_up};
