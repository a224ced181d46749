//! What differs between the kinds of socket.

use tictactoe_shared::protocol::ClientMessage;

use super::transport::{SocketClosed, Transport};
use crate::{
    error::{Error, Result},
    id::{Device, GuestId},
    presence::Report,
};

/// When to send the state that a socket follows.
#[derive(Clone, Copy, PartialEq)]
pub enum Resend {
    /// It is the first message, or the answer to `auth`, a command or a sign-out.
    Always,
    IfChanged,
    /// An error follows, and a state with the same version could be mistaken for an acceptance.
    IfNewVersion,
}

pub trait SocketHandler: Send + Sized + 'static {
    /// Must hold the largest message. It also bounds the pongs that pile up for a peer that pings but never reads.
    const MAX_SENT_BYTES: usize;

    /// Waits until there may be something new to send.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;

    /// Queues what the client has not seen yet, or closes the socket.
    fn queue_updates(
        &mut self,
        transport: &mut Transport,
        resend: Resend,
    ) -> impl Future<Output = Result<(), SocketClosed>> + Send;

    /// Called upon `auth`, and with `None` once the token is signed out.
    fn set_guest(&mut self, guest: Option<GuestId>) -> impl Future<Output = Result<()>> + Send;

    /// Applies any message other than `auth`, `ping` and `presence`.
    fn apply(&mut self, _: ClientMessage, _: Option<Device>) -> impl Future<Output = Result<()>> + Send {
        async {
            Err(Error::bad_request(
                "this socket takes only `auth`, `ping` and `presence`; commands go to a game's own",
            ))
        }
    }

    /// Called upon `presence`.
    fn set_report(&mut self, _: Report) {}

    /// Called as the socket opens, and then upon each message, each change and each ping.
    fn renew_presence(&mut self) {}

    fn on_close(self) -> impl Future<Output = ()> + Send {
        async {}
    }
}
