//! The guest's saves. Every change is kept on this device first, and then goes to the server.

mod change;
mod courier;
pub mod known;
mod outbox;

pub use change::{Change, Kind, adopt_unsent_saves};
pub use outbox::{Outbox, provide_outbox, use_outbox};
