//! Stays in touch with one online game for as long as it is shown, whatever the network does.

use std::{cell::RefCell, rc::Rc};

use js_sys::Math;
use leptos::prelude::{document, window};
use tictactoe_shared::{
    internal::endpoints::{GET_GAME, OPEN_SOCKET},
    wire::{ClientMessage, ErrorCode, Game, Presence, ServerMessage},
};

use super::{
    failure::{Failure, Refusal, Result},
    guest::Identity,
    http::Call,
    socket::{Heard, Sender, Socket},
};
use crate::browser::{events::Events, steady_ms};

const FIRST_RETRY_MS: u32 = 400;
const SLOWEST_RETRY_MS: u32 = 5_000;
/// How long to poll before trying a socket again.
const POLLING_MS: f64 = 30_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Connecting,
    Live,
    /// No socket gets through, as behind a proxy that drops upgrades, so long polls stand in.
    Polling,
    Reconnecting,
}

pub enum News {
    State(State),
    /// The game as the server has it, which outranks anything seen before.
    Fetched(Box<Game>),
    /// What the server's clock has just read.
    ServerTime(String),
    /// A snapshot, which a later one may have overtaken.
    Changed(Box<Game>),
    Presence(Presence),
    /// The last message on the socket was refused.
    Refused(Refusal),
    /// Why the game cannot be had.
    Failed(Failure),
}

#[derive(Clone)]
pub struct Connection {
    id: String,
    sender: Rc<RefCell<Option<Sender>>>,
}

impl Connection {
    pub fn new(id: &str) -> Self {
        Self { id: id.to_owned(), sender: Rc::default() }
    }

    /// Runs until it is dropped, or the game turns out not to exist or to be beyond this page.
    pub async fn run(&self, tell: &dyn Fn(News)) {
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            match self.connect(tell).await {
                Ok(()) => retry_ms = FIRST_RETRY_MS,
                Err(failure) if failure.is(ErrorCode::NotFound) || failure == Failure::Unreadable => {
                    return tell(News::Failed(failure));
                }
                Err(failure) => tell(News::Failed(failure)),
            }
            tell(News::State(State::Reconnecting));
            // Uneven, so that a restarted server does not get every page back at once.
            let pause = (f64::from(retry_ms) * (0.5 + Math::random() / 2.0)) as u32;
            Events::of(&[(&window(), "online"), (&document(), "visibilitychange")]).next_within(pause).await;
            retry_ms = (retry_ms * 2).min(SLOWEST_RETRY_MS);
        }
    }

    /// Says whether there was an open socket to send on.
    pub fn send(&self, message: &ClientMessage) -> bool {
        self.sender.borrow().as_ref().is_some_and(|sender| sender.send(message))
    }

    /// Tells the server which guest is on the socket.
    pub fn identify(&self) {
        if let Some(token) = Identity::in_game(&self.id).token() {
            self.send(&ClientMessage::Auth { token });
        }
    }

    /// `Ok` once a socket that worked has ended.
    async fn connect(&self, tell: &dyn Fn(News)) -> Result<()> {
        let mut version = self.fetch(tell).await?;
        while !self.listen(tell).await? {
            tell(News::State(State::Polling));
            let until = steady_ms() + POLLING_MS;
            while steady_ms() < until {
                let game = self.get(Call::about(&self.id, GET_GAME, &()).after(version), tell).await?;
                version = game.version;
                tell(News::Changed(Box::new(game)));
            }
        }
        Ok(())
    }

    /// Gets the game by a request, which, unlike a socket, can say why it failed. Gives its version.
    async fn fetch(&self, tell: &dyn Fn(News)) -> Result<u32> {
        let game = self.get(Call::about(&self.id, GET_GAME, &()), tell).await?;
        let version = game.version;
        tell(News::Fetched(Box::new(game)));
        Ok(version)
    }

    async fn get(&self, call: Call<Game>, tell: &dyn Fn(News)) -> Result<Game> {
        let reply = Identity::in_game(&self.id).look(&call.request).await?;
        if let Some(time) = &reply.server_time {
            tell(News::ServerTime(time.clone()));
        }
        call.read(&reply)
    }

    /// Follows a socket until it ends, and says whether it ever opened.
    async fn listen(&self, tell: &dyn Fn(News)) -> Result<bool> {
        let Some(mut socket) = Socket::open(&self.id) else { return Ok(false) };
        self.sender.replace(Some(socket.sender()));
        let mut has_opened = false;
        while let Some(heard) = socket.next().await {
            match heard {
                Heard::Opened => {
                    has_opened = true;
                    self.identify();
                    tell(News::State(State::Live));
                }
                Heard::Message(ServerMessage::Game { game }) => tell(News::Changed(game)),
                Heard::Message(ServerMessage::Presence(presence)) => tell(News::Presence(presence)),
                // A fresh start mends a failed `auth`, and sends any move again.
                Heard::Message(ServerMessage::Error(problem))
                    if matches!(problem.code, ErrorCode::Unauthorized | ErrorCode::SignedOut) =>
                {
                    break;
                }
                Heard::Message(ServerMessage::Error(problem)) => {
                    let may_be_about_auth = problem.code == ErrorCode::Unavailable;
                    let endpoint = (OPEN_SOCKET.method, OPEN_SOCKET.path);
                    tell(News::Refused(Refusal { problem, endpoint, retry_after_seconds: None }));
                    if may_be_about_auth {
                        break;
                    }
                }
                // The page's count of time can stand still while the device sleeps, so it asks for the server's.
                Heard::VisibilityChanged if !document().hidden() => {
                    _ = self.get(Call::about(&self.id, GET_GAME, &()), tell).await?
                }
                Heard::Message(_) | Heard::VisibilityChanged => {}
                // A request finds out whether it is the game that cannot be read.
                Heard::Unreadable => _ = self.fetch(tell).await?,
            }
        }
        Ok(has_opened)
    }
}
