//! What a guest's own WebSocket does: it sends their unfinished games whenever those change.

use std::{pin::pin, sync::Arc};

use axum::{
    Extension,
    extract::{
        State,
        ws::{WebSocketUpgrade, close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use tictactoe_shared::protocol::{ServerMessage, endpoints};
use tokio::time::{Instant, sleep_until};

use super::open_games::OpenGamesSnapshot;
use crate::{
    error::{Error, Result},
    game::OpenGamesSubscription,
    http::{
        api::{
            extract::Viewer,
            socket::{AuthOrPing, Login, SocketClosed, SocketEvent, Transport},
        },
        app::{App, AppState, Authenticated},
        client::ClientInfo,
    },
    json,
};

/// Holds a full list of the largest games.
const MAX_SENT_BYTES: usize = 512 * 1024;

/// Follow my unfinished games over a WebSocket
///
/// After `auth`, the server sends a `games` message at once and upon each change. It also answers `ping`.
#[utoipa::path(get, path = endpoints::OPEN_GUEST_SOCKET.path, tag = "Guests", responses((status = 101)))]
pub async fn open_guest_socket(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    caller: Option<Extension<Authenticated>>,
    viewer: Viewer,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let subscription = match caller {
        Some(Extension(caller)) => Some(Subscription::begin(&app, caller).await?),
        None => None,
    };
    Transport::accept(upgrade, app.clone(), client, MAX_SENT_BYTES, move |socket| {
        let auth_due = Instant::now() + app.timeouts.guest_auth;
        let mut conversation = Conversation { app, viewer, socket, subscription, auth_due };
        async move { drop(conversation.run().await) }
    })
}

struct Conversation {
    app: Arc<App>,
    viewer: Viewer,
    socket: Transport,
    /// `None` until the client has said who they are.
    subscription: Option<Subscription>,
    auth_due: Instant,
}

struct Subscription {
    login: Login,
    feed: OpenGamesSubscription,
    shown_tag: Option<u64>,
}

impl Subscription {
    async fn begin(app: &App, caller: Authenticated) -> Result<Self> {
        let feed = app.games.open_games().follow(caller.device.guest).await?;
        Ok(Self { login: Login::new(app, caller), feed, shown_tag: None })
    }
}

impl Conversation {
    async fn run(&mut self) -> Result<(), SocketClosed> {
        loop {
            // The boxes spare an idle socket the room for these calls.
            Box::pin(self.send_news()).await?;
            let answer = match self.next_event().await? {
                SocketEvent::Text(text) => Box::pin(self.apply_command(&text)).await,
                SocketEvent::Refused(refusal) => Err(refusal),
                SocketEvent::News | SocketEvent::Heartbeat => Ok(None),
            };
            let answer = answer.unwrap_or_else(|refusal| Some(ServerMessage::Error(refusal.problem)));
            self.socket.send(Vec::from_iter(answer)).await?;
        }
    }

    /// Doubt about the token counts as news, and so does the end of the time for `auth`.
    async fn next_event(&mut self) -> Result<SocketEvent, SocketClosed> {
        let Self { socket, subscription, auth_due, .. } = self;
        let news = async {
            let Some(Subscription { login, feed, .. }) = subscription else {
                return sleep_until(*auth_due).await;
            };
            tokio::select! {
                () = feed.changed() => {}
                () = login.wait_for_doubt() => {}
            }
        };
        socket.next(pin!(news)).await
    }

    async fn apply_command(&mut self, text: &str) -> Result<Option<ServerMessage>> {
        match AuthOrPing::read(&self.app, text).await? {
            AuthOrPing::Ping => Ok(Some(ServerMessage::Pong)),
            AuthOrPing::Auth(caller) => {
                self.subscription = Some(Subscription::begin(&self.app, caller).await?);
                self.viewer.guest = Some(caller.device.guest);
                Ok(None)
            }
        }
    }

    async fn send_news(&mut self) -> Result<(), SocketClosed> {
        let Some(Subscription { login, feed, shown_tag }) = &mut self.subscription else {
            if Instant::now() >= self.auth_due {
                return Err(self.socket.close(close_code::POLICY, "no `auth` came in time").await);
            }
            return Ok(());
        };
        if login.has_ended(&self.app).await {
            self.socket.send(vec![ServerMessage::Error(Error::signed_out().problem)]).await?;
            return Err(self.socket.close(close_code::POLICY, "the token was signed out").await);
        }
        let snapshot = OpenGamesSnapshot::at(feed, &self.app);
        if shown_tag.replace(snapshot.tag) == Some(snapshot.tag) {
            return Ok(());
        }
        let viewer = self.viewer.clone();
        let text = self.app.offload.run(move || json::to_text(&ServerMessage::Games(snapshot.show(&viewer))));
        self.socket.send_json(text.await.ok().and_then(Result::ok).ok_or(SocketClosed)?).await
    }
}
