//! Follows a guest's unfinished games.

use leptos::prelude::document;
use tictactoe_shared::protocol::{
    ClientMessage, ErrorCode, OpenGames, ServerMessage,
    endpoints::{GET_OPEN_GAMES, OPEN_GUEST_SOCKET},
};

use crate::{
    api::{
        ApiCall, ApiError, ApiResult, JsonSocket, LiveSource, ServerClock, SocketEvent, identity::send_as,
        subscribe,
    },
    platform::events::Events,
};

/// Every open page has this socket, and no move waits on it, so its heartbeat is slow.
const HEARTBEAT_MS: u32 = 15_000;
/// A browser holds six requests to a server at most, so a hidden tab asks now and then instead of holding one.
const HIDDEN_POLL_MS: u32 = 10_000;

/// Reports the games at once and after each change, and keeps the clock set. Ends only when the server refuses the token.
pub async fn subscribe_to_open_games(
    token: &str,
    clock: ServerClock,
    on_update: &dyn Fn(OpenGames),
) -> ApiError {
    subscribe(OpenGamesSource { token, clock, on_update }).await
}

struct OpenGamesSource<'a> {
    token: &'a str,
    clock: ServerClock,
    on_update: &'a dyn Fn(OpenGames),
}

impl LiveSource for OpenGamesSource<'_> {
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String> {
        let mut call = ApiCall::new(GET_OPEN_GAMES, &());
        match after {
            Some(_) if document().hidden() => {
                Events::of(&[(&document(), "visibilitychange")]).next_within(HIDDEN_POLL_MS).await;
            }
            Some(tag) => call = call.after(tag),
            None => {}
        }
        let response = send_as(self.token, &call.request).await?;
        response.server_time.as_ref().inspect(|time| self.clock.set(time));
        let open = call.read(&response)?;
        let tag = open.tag.clone();
        (self.on_update)(open);
        Ok(tag)
    }

    async fn listen(&self) -> ApiResult<bool> {
        let Some(mut socket) = JsonSocket::open(OPEN_GUEST_SOCKET.path, "", HEARTBEAT_MS) else {
            return Ok(false);
        };
        let mut has_worked = false;
        while let Some(event) = socket.next().await {
            match event {
                SocketEvent::Opened => {
                    _ = socket.sender().send(ClientMessage::Auth { token: self.token.to_owned() })
                }
                SocketEvent::Message(ServerMessage::Games(open)) => {
                    has_worked = true;
                    (self.on_update)(open);
                }
                SocketEvent::Message(ServerMessage::Time { time }) => self.clock.set(&time),
                // The page's timer can stand still while the device sleeps, so it asks for the server's.
                SocketEvent::VisibilityChanged if !document().hidden() => _ = self.fetch(None).await?,
                SocketEvent::Message(ServerMessage::Error(_)) => break,
                _ => {}
            }
        }
        Ok(has_worked)
    }

    fn is_fatal(&self, error: &ApiError) -> bool {
        error.is(ErrorCode::SignedOut) || error.is(ErrorCode::Unauthorized)
    }
}
