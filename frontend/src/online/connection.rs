//! Stays in touch with one online game for as long as it is shown, whatever the network does.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::document;
use tictactoe_shared::protocol::{
    ClientMessage, ErrorCode, Game, Presence, ServerMessage,
    endpoints::{GET_GAME, OPEN_SOCKET},
};

use crate::api::{
    ApiCall, ApiError, ApiResult, ErrorResponse, JsonSocket, LiveSource, SocketEvent, SocketSender,
    identity::{self, ActingGuest},
    subscribe,
};

const SILENCE_MS: u32 = 4_000;

#[derive(Clone, Copy, PartialEq)]
pub enum ConnectionState {
    Connecting,
    Live,
    /// No socket gets through, as behind a proxy that drops upgrades, so long polls stand in.
    Polling,
    Reconnecting,
}

pub enum GameUpdate {
    State(ConnectionState),
    /// The game as the server has it, which outranks anything seen before.
    Fetched(Box<Game>),
    /// What the server's clock has just read.
    ServerTime(String),
    /// A snapshot, which a later one may have overtaken.
    Changed(Box<Game>),
    Presence(Presence),
    /// The last message on the socket was refused.
    Refused(ErrorResponse),
    /// Why the game cannot be had.
    Failed(ApiError),
}

#[derive(Clone)]
pub struct GameConnection {
    id: String,
    sender: Rc<RefCell<Option<SocketSender>>>,
}

impl GameConnection {
    pub fn new(id: &str) -> Self {
        Self { id: id.to_owned(), sender: Rc::default() }
    }

    /// Runs until it is dropped, or the game turns out not to exist or to be beyond this page.
    pub async fn run(&self, tell: &dyn Fn(GameUpdate)) {
        subscribe(GameSource { connection: self, tell }).await;
    }

    /// Says whether there was an open socket to send on.
    pub fn send(&self, message: ClientMessage) -> bool {
        self.sender.borrow().as_ref().is_some_and(|sender| sender.send(message))
    }

    /// Tells the server which guest is on the socket.
    pub fn identify(&self) {
        if let Some(token) = ActingGuest::in_game(&self.id).token() {
            self.send(ClientMessage::Auth { token });
        }
    }

    /// Tells of the game as the server has it now, and gives its version.
    async fn fetch(&self, tell: &dyn Fn(GameUpdate)) -> ApiResult<u32> {
        let game = self.get(ApiCall::about(&self.id, GET_GAME, &()), tell).await?;
        let version = game.version;
        tell(GameUpdate::Fetched(Box::new(game)));
        Ok(version)
    }

    async fn get(&self, call: ApiCall<Game>, tell: &dyn Fn(GameUpdate)) -> ApiResult<Game> {
        let reply = ActingGuest::in_game(&self.id).look(&call.request).await?;
        if let Some(time) = &reply.server_time {
            tell(GameUpdate::ServerTime(time.clone()));
        }
        call.read(&reply)
    }

    /// Follows a socket until it ends, and says whether it ever opened.
    async fn listen(&self, tell: &dyn Fn(GameUpdate)) -> ApiResult<bool> {
        let Some(mut socket) = JsonSocket::open(&OPEN_SOCKET.path_to(&self.id), SILENCE_MS) else {
            return Ok(false);
        };
        self.sender.replace(Some(socket.sender()));
        let mut has_opened = false;
        while let Some(heard) = socket.next().await {
            match heard {
                SocketEvent::Opened => {
                    has_opened = true;
                    self.identify();
                    tell(GameUpdate::State(ConnectionState::Live));
                }
                SocketEvent::Message(ServerMessage::Game { game }) => tell(GameUpdate::Changed(game)),
                SocketEvent::Message(ServerMessage::Presence(presence)) => {
                    tell(GameUpdate::Presence(presence))
                }
                // A fresh start mends a failed `auth`, and sends any move again.
                SocketEvent::Message(ServerMessage::Error(problem))
                    if matches!(problem.code, ErrorCode::Unauthorized | ErrorCode::SignedOut) =>
                {
                    break;
                }
                SocketEvent::Message(ServerMessage::Error(problem)) => {
                    let may_be_about_auth = problem.code == ErrorCode::Unavailable;
                    let endpoint = (OPEN_SOCKET.method, OPEN_SOCKET.path);
                    tell(GameUpdate::Refused(ErrorResponse { problem, endpoint, retry_after_seconds: None }));
                    if may_be_about_auth {
                        break;
                    }
                }
                // The page's count of time can stand still while the device sleeps, so it asks for the server's.
                SocketEvent::VisibilityChanged if !document().hidden() => {
                    _ = self.get(ApiCall::about(&self.id, GET_GAME, &()), tell).await?
                }
                SocketEvent::Message(_) | SocketEvent::VisibilityChanged => {}
                // A request finds out whether it is the game that cannot be read.
                SocketEvent::Unreadable => _ = self.fetch(tell).await?,
            }
        }
        Ok(has_opened)
    }
}

struct GameSource<'a> {
    connection: &'a GameConnection,
    tell: &'a dyn Fn(GameUpdate),
}

impl LiveSource for GameSource<'_> {
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String> {
        let Self { connection, tell } = *self;
        let Some(after) = after else {
            identity::find_second_seats().await?;
            return Ok(connection.fetch(tell).await?.to_string());
        };
        let game = connection.get(ApiCall::about(&connection.id, GET_GAME, &()).after(after), tell).await?;
        let version = game.version.to_string();
        tell(GameUpdate::Changed(Box::new(game)));
        Ok(version)
    }

    async fn listen(&self) -> ApiResult<bool> {
        let has_opened = self.connection.listen(self.tell).await?;
        (self.tell)(GameUpdate::State(if has_opened {
            ConnectionState::Reconnecting
        } else {
            ConnectionState::Polling
        }));
        Ok(has_opened)
    }

    fn gives_up(&self, failure: &ApiError) -> bool {
        (self.tell)(GameUpdate::Failed(failure.clone()));
        let is_final = failure.is(ErrorCode::NotFound) || *failure == ApiError::Unreadable;
        if !is_final {
            (self.tell)(GameUpdate::State(ConnectionState::Reconnecting));
        }
        is_final
    }
}
