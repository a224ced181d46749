//! The token under which a socket acts, which may end while the socket is open.

use tictactoe_shared::protocol::ClientMessage;

use crate::{
    error::{Error, Result},
    guest::SignOutListener,
    http::{
        api::extract::body,
        app::{App, Authenticated},
    },
    id::Device,
};

pub struct Login {
    pub device: Device,
    listener: SignOutListener,
    /// Whether the alarm has rung since the database last vouched for the token.
    is_in_doubt: bool,
}

impl Login {
    pub fn new(app: &App, Authenticated { device, as_of }: Authenticated) -> Self {
        Self { device, listener: app.sign_outs.listen(device.guest, as_of), is_in_doubt: false }
    }

    /// Waits until the token may have ended.
    pub async fn wait_for_doubt(&mut self) {
        self.listener.notified().await;
        self.is_in_doubt = true;
    }

    /// Reads the database only when in doubt. If that fails, the doubt stays for the next call.
    pub async fn has_ended(&mut self, app: &App) -> bool {
        if !self.is_in_doubt {
            return false;
        }
        // The box spares every other socket the room for this call.
        let is_signed_out = Box::pin(app.store.is_signed_out(self.device.token)).await;
        self.is_in_doubt = is_signed_out.is_err();
        is_signed_out.unwrap_or(false)
    }
}

/// All that a client may send on a socket that takes no commands.
pub enum AuthOrPing {
    Auth(Authenticated),
    Ping,
}

impl AuthOrPing {
    pub async fn read(app: &App, text: &str) -> Result<Self> {
        match body::parse(text)? {
            ClientMessage::Ping {} => Ok(Self::Ping),
            ClientMessage::Auth { token } => app.authenticate(&token).await.map(Self::Auth),
            _ => Err(Error::bad_request(
                "this socket takes only `auth` and `ping`; commands go to a game's own",
            )),
        }
    }
}
