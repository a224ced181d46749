//! What stands on the free board, and the ways to get it there.

mod lines;
mod link;
mod record;
mod set_up;
mod ultimate_order;

pub use lines::{Study, rewound};
pub use link::LinkFault;
pub use record::{Alteration, MOST_RECORD_BYTES, Record, RecordFault, read_record};
pub use set_up::{SetUpFault, set_up};
