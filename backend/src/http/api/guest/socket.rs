//! A guest's own WebSocket: it sends their unfinished games whenever those change.

use std::sync::Arc;

use axum::{
    extract::{State, ws::close_code},
    response::Response,
};
use tictactoe_shared::protocol::{ServerMessage, endpoints};
use tokio::time::{Instant, sleep_until};

use super::open_games::OpenGamesSnapshot;
use crate::{
    error::Result,
    game::OpenGamesSubscription,
    http::{
        api::{
            extract::Viewer,
            socket::{Resend, SocketClosed, SocketHandler, SocketUpgrade, Transport},
        },
        app::{App, AppState},
    },
    id::GuestId,
    json,
};

/// Follow my unfinished games over a WebSocket
///
/// After `auth`, the server sends a `games` message at once and upon each change. It also answers `ping`.
#[utoipa::path(get, path = endpoints::OPEN_GUEST_SOCKET.path, tag = "Guests", responses((status = 101)))]
pub async fn open_guest_socket(
    State(app): AppState,
    viewer: Viewer,
    upgrade: SocketUpgrade,
) -> Result<Response> {
    let state = match viewer.guest {
        Some(guest) => GuestSocketState::Subscribed(app.games.open_games().subscribe(guest).await?),
        None => GuestSocketState::AwaitingAuth { until: Instant::now() + app.timeouts.guest_auth },
    };
    upgrade.accept(move || GuestSocket { app, viewer, state, sent_tag: None })
}

struct GuestSocket {
    app: Arc<App>,
    viewer: Viewer,
    state: GuestSocketState,
    sent_tag: Option<u64>,
}

enum GuestSocketState {
    AwaitingAuth { until: Instant },
    Subscribed(OpenGamesSubscription),
    SignedOut,
}

impl SocketHandler for GuestSocket {
    const MAX_SENT_BYTES: usize = 512 * 1024;

    async fn changed(&mut self) {
        match &mut self.state {
            GuestSocketState::AwaitingAuth { until } => sleep_until(*until).await,
            GuestSocketState::Subscribed(subscription) => subscription.changed().await,
            GuestSocketState::SignedOut => {}
        }
    }

    async fn queue_updates(&mut self, transport: &mut Transport, resend: Resend) -> Result<(), SocketClosed> {
        let snapshot = match &mut self.state {
            GuestSocketState::Subscribed(subscription) => OpenGamesSnapshot::at(subscription, &self.app),
            GuestSocketState::AwaitingAuth { until } if Instant::now() < *until => return Ok(()),
            GuestSocketState::AwaitingAuth { .. } => {
                return Err(transport.close(close_code::POLICY, "no `auth` came in time").await);
            }
            GuestSocketState::SignedOut => {
                return Err(transport.close(close_code::POLICY, "the token was signed out").await);
            }
        };
        if resend == Resend::Always || self.sent_tag != Some(snapshot.tag) {
            self.sent_tag = Some(snapshot.tag);
            let viewer = self.viewer.clone();
            let encode = move || json::to_text(&ServerMessage::Games(snapshot.render(&viewer)));
            // Boxed, to keep the future of an idle socket small.
            let encoded = Box::pin(self.app.offload.run(encode)).await;
            transport.queue_json(encoded.ok().and_then(Result::ok).ok_or(SocketClosed)?);
        }
        Ok(())
    }

    async fn set_guest(&mut self, guest: Option<GuestId>) -> Result<()> {
        self.state = match guest {
            Some(guest) => GuestSocketState::Subscribed(self.app.games.open_games().subscribe(guest).await?),
            None => GuestSocketState::SignedOut,
        };
        self.viewer.guest = guest;
        Ok(())
    }
}
