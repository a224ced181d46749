//! The guest's saves. Every change is kept on this device first, and then goes to the server.

mod change;
mod courier;
pub mod known;
mod migration;
mod outbox;

pub use change::{Change, Kind};
pub use migration::adopt_unsent_saves;
pub use outbox::{Outbox, provide_outbox, use_outbox};
