//! Gives a session the page's requests, timers and sandbox.

use std::{cell::Cell, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde_json::Value;
use tictactoe_shared::{
    Position, Square,
    bot::online::{AttemptError, BotRuntime, Request, SessionEvent},
    protocol::Game,
};

use super::{api, status::BotStatus, token_lease::TokenLease};
use crate::workshop::sandbox::{Sandbox, SandboxError};

/// Holds the sandbox with newer code, until the bot's next move.
pub type NextSandbox = Rc<Cell<Option<Sandbox>>>;

pub struct PageRuntime {
    pub sandbox: Sandbox,
    pub next_sandbox: NextSandbox,
    pub token_lease: Option<TokenLease>,
    pub status: RwSignal<BotStatus>,
    /// The token that the server knows to be the player's bot's.
    pub linked_token: Option<String>,
}

impl BotRuntime for PageRuntime {
    type BotError = SandboxError;

    async fn send(&mut self, request: &Request, token: Option<&str>) -> Result<Value, AttemptError> {
        if let Some(token_lease) = &self.token_lease {
            token_lease.renew(token);
        }
        // Before the bot gives its name anywhere, so that the player's Forget me reaches that.
        if let Some(unlinked) = token.filter(|_| token != self.linked_token.as_deref()) {
            api::link_to_player(unlinked).await?;
            self.linked_token = Some(unlinked.to_owned());
        }
        // A browser has six connections to a server for all its tabs, so only one tab's bot may hold one.
        if request.is_long_poll && self.token_lease.is_none() {
            return api::poll_briefly(request, token).await;
        }
        api::send(request, token).await
    }

    async fn pause(&mut self, seconds: u32) {
        TimeoutFuture::new(1000 * seconds).await;
    }

    async fn choose(&mut self, game: &Game, position: &Position) -> Result<Square, SandboxError> {
        if let Some(next_sandbox) = self.next_sandbox.take() {
            self.sandbox = next_sandbox;
        }
        self.sandbox.choose(game, position).await
    }

    fn on_event(&mut self, event: SessionEvent) {
        // The session goes on for a moment after its screen has gone, to leave.
        self.status.try_update(|status| status.apply(&event));
    }
}
