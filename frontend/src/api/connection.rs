//! Stays in touch with one online game for as long as it is shown, whatever the network does.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::document;
use tictactoe_shared::protocol::{
    ClientMessage, ErrorCode, Game, Presence, ServerMessage,
    endpoints::{GET_GAME, OPEN_SOCKET},
};

use super::{
    failure::{Failure, Refusal, Result},
    following::{Subject, follow},
    guest::{self, Identity},
    http::Call,
    socket::{Heard, Sender, Socket},
};

const SILENCE_MS: u32 = 4_000;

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
        follow(Followed { connection: self, tell }).await;
    }

    /// Says whether there was an open socket to send on.
    pub fn send(&self, message: ClientMessage) -> bool {
        self.sender.borrow().as_ref().is_some_and(|sender| sender.send(message))
    }

    /// Tells the server which guest is on the socket.
    pub fn identify(&self) {
        if let Some(token) = Identity::in_game(&self.id).token() {
            self.send(ClientMessage::Auth { token });
        }
    }

    /// Tells of the game as the server has it now, and gives its version.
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
        let Some(mut socket) = Socket::open(&OPEN_SOCKET.path_to(&self.id), SILENCE_MS) else {
            return Ok(false);
        };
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

struct Followed<'a> {
    connection: &'a Connection,
    tell: &'a dyn Fn(News),
}

impl Subject for Followed<'_> {
    async fn fetch(&self, after: Option<&str>) -> Result<String> {
        let Self { connection, tell } = *self;
        let Some(after) = after else {
            guest::find_second_seats().await?;
            return Ok(connection.fetch(tell).await?.to_string());
        };
        let game = connection.get(Call::about(&connection.id, GET_GAME, &()).after(after), tell).await?;
        let version = game.version.to_string();
        tell(News::Changed(Box::new(game)));
        Ok(version)
    }

    async fn listen(&self) -> Result<bool> {
        let has_opened = self.connection.listen(self.tell).await?;
        (self.tell)(News::State(if has_opened { State::Reconnecting } else { State::Polling }));
        Ok(has_opened)
    }

    fn gives_up(&self, failure: &Failure) -> bool {
        (self.tell)(News::Failed(failure.clone()));
        let is_final = failure.is(ErrorCode::NotFound) || *failure == Failure::Unreadable;
        if !is_final {
            (self.tell)(News::State(State::Reconnecting));
        }
        is_final
    }
}
