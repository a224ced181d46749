//! The connection to one online game.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::document;
use tictactoe_shared::protocol::{
    ClientMessage, ErrorCode, Game, Presence, ServerMessage,
    endpoints::{GET_GAME, OPEN_SOCKET},
};

use crate::api::{
    ApiCall, ApiError, ApiResult, JsonSocket, LiveSource, SocketEvent, SocketSender,
    identity::{self, ActingGuest},
    subscribe,
};

/// The server counts each for 10 s.
const HEARTBEAT_MS: u32 = 4_000;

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
    /// The game as the server has it, which replaces anything seen before.
    Fetched(Box<Game>),
    /// What the server's clock has just read.
    ServerTime(String),
    /// A snapshot, which a later one may have overtaken.
    Changed(Box<Game>),
    Presence(Presence),
    /// Why the game could not be fetched.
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

    /// Runs until it is dropped, or the game turns out not to exist or to be from a later version.
    pub async fn run(&self, on_update: &dyn Fn(GameUpdate)) {
        subscribe(GameSource { connection: self, on_update }).await;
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

    /// Reports the game as the server has it now, and gives its version.
    async fn fetch(&self, on_update: &dyn Fn(GameUpdate)) -> ApiResult<u32> {
        let game = self.get(ApiCall::about(&self.id, GET_GAME, &()), on_update).await?;
        let version = game.version;
        on_update(GameUpdate::Fetched(Box::new(game)));
        Ok(version)
    }

    async fn get(&self, call: ApiCall<Game>, on_update: &dyn Fn(GameUpdate)) -> ApiResult<Game> {
        let response = ActingGuest::in_game(&self.id).read_as(&call.request).await?;
        if let Some(time) = &response.server_time {
            on_update(GameUpdate::ServerTime(time.clone()));
        }
        call.read(&response)
    }

    /// Follows a socket until it ends, and says whether it ever opened.
    async fn listen(&self, on_update: &dyn Fn(GameUpdate)) -> ApiResult<bool> {
        let Some(mut socket) = JsonSocket::open(&OPEN_SOCKET.path_to(&self.id), &self.id, HEARTBEAT_MS)
        else {
            return Ok(false);
        };
        self.sender.replace(Some(socket.sender()));
        let mut has_opened = false;
        while let Some(event) = socket.next().await {
            match event {
                SocketEvent::Opened => {
                    has_opened = true;
                    self.identify();
                    on_update(GameUpdate::State(ConnectionState::Live));
                }
                SocketEvent::Message(ServerMessage::Game { game }) => on_update(GameUpdate::Changed(game)),
                SocketEvent::Message(ServerMessage::Presence(presence)) => {
                    on_update(GameUpdate::Presence(presence))
                }
                SocketEvent::Message(ServerMessage::Time { time }) => on_update(GameUpdate::ServerTime(time)),
                // These may be about `auth`, which reconnecting repeats. A refused move is sent again by request.
                SocketEvent::Message(ServerMessage::Error(problem))
                    if matches!(
                        problem.code,
                        ErrorCode::Unauthorized | ErrorCode::SignedOut | ErrorCode::Unavailable
                    ) =>
                {
                    break;
                }
                // The page's timer can stand still while the device sleeps, so it asks for the server's.
                SocketEvent::VisibilityChanged if !document().hidden() => {
                    _ = self.get(ApiCall::about(&self.id, GET_GAME, &()), on_update).await?
                }
                SocketEvent::Message(_) | SocketEvent::VisibilityChanged => {}
                // A request finds out whether it is the game that cannot be read.
                SocketEvent::Unreadable => _ = self.fetch(on_update).await?,
            }
        }
        Ok(has_opened)
    }
}

struct GameSource<'a> {
    connection: &'a GameConnection,
    on_update: &'a dyn Fn(GameUpdate),
}

impl LiveSource for GameSource<'_> {
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String> {
        let Self { connection, on_update } = *self;
        let Some(after) = after else {
            identity::find_second_seats().await?;
            return Ok(connection.fetch(on_update).await?.to_string());
        };
        let game =
            connection.get(ApiCall::about(&connection.id, GET_GAME, &()).after(after), on_update).await?;
        let version = game.version.to_string();
        on_update(GameUpdate::Changed(Box::new(game)));
        Ok(version)
    }

    async fn listen(&self) -> ApiResult<bool> {
        let has_opened = self.connection.listen(self.on_update).await?;
        (self.on_update)(GameUpdate::State(if has_opened {
            ConnectionState::Reconnecting
        } else {
            ConnectionState::Polling
        }));
        Ok(has_opened)
    }

    fn is_fatal(&self, error: &ApiError) -> bool {
        (self.on_update)(GameUpdate::Failed(error.clone()));
        let is_final = error.is(ErrorCode::NotFound) || *error == ApiError::Unreadable;
        if !is_final {
            (self.on_update)(GameUpdate::State(ConnectionState::Reconnecting));
        }
        is_final
    }
}
