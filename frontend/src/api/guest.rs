//! Which guest the page acts as. A token is asked for only when something needs one.

use serde::de::DeserializeOwned;
use tictactoe_shared::{
    internal::{endpoints, requests::NewGuest},
    wire::ErrorCode,
};

use super::{
    failure::Result,
    http::{Call, Reply, Request},
};
use crate::browser::storage::{EARLIER_TOKENS, SECOND_GUEST, TOKEN};

#[derive(Clone, Copy, PartialEq)]
pub enum Identity {
    /// Shared by every tab, and the owner of the saves.
    Main,
    /// This tab's own, so that two tabs can play each other.
    Second,
}

impl Identity {
    pub fn in_game(id: &str) -> Self {
        let is_second =
            SECOND_GUEST.get().is_some_and(|words| words.split(' ').skip(1).any(|game| game == id));
        if is_second { Self::Second } else { Self::Main }
    }

    pub fn token(self) -> Option<String> {
        match self {
            Self::Main => TOKEN.get(),
            Self::Second => SECOND_GUEST.get()?.split(' ').next().map(str::to_owned),
        }
    }

    /// Makes a call that needs a token.
    pub(super) async fn call<Answer: DeserializeOwned>(self, call: Call<Answer>) -> Result<Answer> {
        call.read(&self.send(&call.request).await?)
    }

    /// Reads something that anyone may read.
    pub(super) async fn look(self, request: &Request) -> Result<Reply> {
        match self.token() {
            Some(_) => self.send(request).await,
            None => request.send(None).await,
        }
    }

    async fn send(self, request: &Request) -> Result<Reply> {
        let known = self.token();
        if let Some(token) = &known {
            match request.send(Some(token)).await {
                Err(failure) if self == Self::Main && failure.is(ErrorCode::Unauthorized) => {}
                reply => return reply,
            }
        }
        let fresh = new_token(&NewGuest::default()).await?;
        // Another request, or another tab, may have got one meanwhile.
        if TOKEN.get() == known {
            replace_token(&fresh);
        }
        request.send(TOKEN.get().as_deref()).await
    }

    async fn is_known_to_server(self) -> bool {
        self.send(&Call::new(endpoints::LIST_GAMES, &()).page(None, 1).request).await.is_ok()
    }
}

pub(super) async fn new_token(guest: &NewGuest) -> Result<String> {
    Ok(Call::new(endpoints::CREATE_GUEST, guest).send_without_token().await?.token)
}

/// From now on this tab is a new guest in the game `id`.
pub async fn become_second_guest(id: &str) -> Result<()> {
    // A token from before is kept for its games' sake, unless the server no longer knows it.
    let words = match SECOND_GUEST.get() {
        Some(words) if Identity::Second.is_known_to_server().await => words,
        _ => new_token(&NewGuest::default()).await?,
    };
    SECOND_GUEST.set(&format!("{words} {id}"));
    Ok(())
}

pub fn stop_being_second_guest(id: &str) {
    SECOND_GUEST.set(&SECOND_GUEST.get().unwrap_or_default().replace(&format!(" {id}"), ""));
}

/// Whoever this tab was in one game, it is in the next.
pub fn carry_over(from: &str, to: &str) {
    if let Some(words) = SECOND_GUEST.get().filter(|_| Identity::in_game(from) == Identity::Second) {
        SECOND_GUEST.set(&format!("{words} {to}"));
    }
}

/// The old token is kept, since it is the only way to its guest's games and saves.
pub(super) fn replace_token(token: &str) {
    let earlier = EARLIER_TOKENS.get().unwrap_or_default() + " " + &TOKEN.get().unwrap_or_default();
    EARLIER_TOKENS
        .set(&earlier.split_whitespace().filter(|&other| other != token).collect::<Vec<_>>().join(" "));
    TOKEN.set(token);
}

/// The oldest of the tokens that this browser had before.
fn earlier_token() -> Option<String> {
    EARLIER_TOKENS.get()?.split(' ').next().map(str::to_owned)
}

pub fn has_earlier_guest() -> bool {
    earlier_token().is_some()
}

/// Repeating it goes round every guest that this browser has been.
pub fn switch_to_earlier_guest() {
    if let Some(token) = earlier_token() {
        replace_token(&token);
    }
}
