//! What the three kinds of WebSocket share.

mod auth;
mod transport;

pub use self::{
    auth::{AuthOrPing, Login},
    transport::{SocketClosed, SocketEvent, Transport},
};
