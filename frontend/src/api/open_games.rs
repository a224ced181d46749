//! Follows a guest's unfinished games, by socket or else by long polls, whatever the network does.

use leptos::prelude::document;
use tictactoe_shared::{
    internal::endpoints::{GET_OPEN_GAMES, OPEN_GUEST_SOCKET},
    wire::{ClientMessage, ErrorCode, Game, ServerMessage},
};

use super::{
    backoff::Backoff,
    failure::{Failure, Result},
    guest::call_as,
    http::Call,
    socket::{Heard, POLLING_MS, Socket},
};
use crate::browser::{events::Events, steady_ms};

/// Every open page has this socket, and no move waits on it, so it pings seldom.
const SILENCE_MS: u32 = 15_000;
/// A browser holds six requests to a server at most, so a hidden tab asks now and then instead of holding one.
const HIDDEN_POLL_MS: u32 = 10_000;

/// Tells of the games at once and after each change. Ends only when the server refuses the token.
pub async fn follow_open_games(token: &str, tell: &dyn Fn(Vec<Game>)) -> Failure {
    let mut backoff = Backoff::new();
    loop {
        match connect(token, tell).await {
            Ok(()) => backoff = Backoff::new(),
            Err(failure) if failure.is(ErrorCode::SignedOut) || failure.is(ErrorCode::Unauthorized) => {
                return failure;
            }
            Err(_) => {}
        }
        backoff.pause().await;
    }
}

/// `Ok` once a socket that worked has ended.
async fn connect(token: &str, tell: &dyn Fn(Vec<Game>)) -> Result<()> {
    // Unlike a socket, a request can say why it failed.
    let mut tag = fetch(token, None, tell).await?;
    while !listen(token, tell).await {
        let until = steady_ms() + POLLING_MS;
        while steady_ms() < until {
            let is_hidden = document().hidden();
            if is_hidden {
                Events::of(&[(&document(), "visibilitychange")]).next_within(HIDDEN_POLL_MS).await;
            }
            tag = fetch(token, (!is_hidden).then_some(&tag), tell).await?;
        }
    }
    Ok(())
}

/// Gives the tag of the games that it told of.
async fn fetch(token: &str, after: Option<&String>, tell: &dyn Fn(Vec<Game>)) -> Result<String> {
    let call = Call::new(GET_OPEN_GAMES, &());
    let open = call_as(token, if let Some(tag) = after { call.after(tag) } else { call }).await?;
    tell(open.games);
    Ok(open.tag)
}

/// Follows a socket until it ends, and says whether it ever told of the games.
async fn listen(token: &str, tell: &dyn Fn(Vec<Game>)) -> bool {
    let Some(mut socket) = Socket::open(OPEN_GUEST_SOCKET.path, SILENCE_MS) else { return false };
    let mut has_worked = false;
    while let Some(heard) = socket.next().await {
        match heard {
            Heard::Opened => _ = socket.sender().send(ClientMessage::Auth { token: token.to_owned() }),
            Heard::Message(ServerMessage::Games(open)) => {
                has_worked = true;
                tell(open.games);
            }
            Heard::Message(ServerMessage::Error(_)) => break,
            _ => {}
        }
    }
    has_worked
}
