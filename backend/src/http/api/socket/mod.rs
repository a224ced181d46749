//! What the WebSockets of games, guests and tournaments share.
//!
//! One `driver` runs them all, on top of the `transport`. Each kind implements [`SocketHandler`], beside its route.

mod driver;
mod handler;
mod transport;
mod upgrade;

pub use self::{
    handler::{Resend, SocketHandler},
    transport::{SocketClosed, Transport},
    upgrade::SocketUpgrade,
};
