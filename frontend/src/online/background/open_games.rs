//! Follows a guest's unfinished games.

use leptos::prelude::document;
use tictactoe_shared::protocol::{
    ClientMessage, ErrorCode, Game, ServerMessage,
    endpoints::{GET_OPEN_GAMES, OPEN_GUEST_SOCKET},
};

use crate::{
    api::{ApiCall, ApiError, ApiResult, JsonSocket, LiveSource, SocketEvent, identity::call_as, subscribe},
    platform::events::Events,
};

/// Every open page has this socket, and no move waits on it, so it pings seldom.
const PING_AFTER_MS: u32 = 15_000;
/// A browser holds six requests to a server at most, so a hidden tab asks now and then instead of holding one.
const HIDDEN_POLL_MS: u32 = 10_000;

/// Reports the games at once and after each change. Ends only when the server refuses the token.
pub async fn subscribe_to_open_games(token: &str, on_update: &dyn Fn(Vec<Game>)) -> ApiError {
    subscribe(OpenGamesSource { token, on_update }).await
}

struct OpenGamesSource<'a> {
    token: &'a str,
    on_update: &'a dyn Fn(Vec<Game>),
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
        let open = call_as(self.token, call).await?;
        (self.on_update)(open.games);
        Ok(open.tag)
    }

    async fn listen(&self) -> ApiResult<bool> {
        let Some(mut socket) = JsonSocket::open(OPEN_GUEST_SOCKET.path, PING_AFTER_MS) else {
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
                    (self.on_update)(open.games);
                }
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
