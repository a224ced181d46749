//! Follows one tournament, and on request its live boards.

use std::cell::Cell;

use leptos::prelude::document;
use tictactoe_shared::{
    Rules,
    protocol::{
        ClientMessage, ErrorCode,
        endpoints::{GET_TOURNAMENT, OPEN_TOURNAMENT_SOCKET},
        tournament::{LiveBoard, MAX_BOARDS, Tournament, TournamentMessage},
    },
};

use crate::api::{
    ApiCall, ApiError, ApiResult, JsonSocket, LiveSource, SocketEvent, identity::ActingGuest, subscribe,
};

/// The server counts each for 10 s.
const HEARTBEAT_MS: u32 = 4_000;

pub enum TournamentUpdate {
    /// The tournament as the server has it, which replaces anything seen before.
    Fetched(Tournament),
    /// A snapshot, which the answer to a request may have overtaken.
    Changed(Tournament),
    /// What the server's clock has just read.
    ServerTime(String),
    Boards(Vec<LiveBoard>),
    Failed(ApiError),
}

/// Ends only when the tournament turns out not to exist, or to be from a later version.
///
/// With no `token` it only watches. Live boards need a socket, and are for watchers and the host.
pub async fn subscribe_to_tournament(
    id: &str,
    token: Option<&str>,
    is_watching: bool,
    on_update: &dyn Fn(TournamentUpdate),
) {
    subscribe(TournamentSource { id, token, is_watching, boards: Cell::new(0), on_update }).await;
}

struct TournamentSource<'a> {
    id: &'a str,
    token: Option<&'a str>,
    is_watching: bool,
    /// How many live boards to ask for.
    boards: Cell<usize>,
    on_update: &'a dyn Fn(TournamentUpdate),
}

impl LiveSource for TournamentSource<'_> {
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String> {
        let call = ApiCall::about(self.id, GET_TOURNAMENT, &());
        let call = if let Some(version) = after { call.after(version) } else { call };
        let response = match self.token {
            Some(_) => ActingGuest::Main.read_as(&call.request).await?,
            None => call.request.send(None).await?,
        };
        let tournament = call.read(&response)?;
        let version = tournament.version.to_string();
        self.boards.set(if self.is_watching || tournament.you.host {
            boards_that_fit(tournament.rules)
        } else {
            0
        });
        response
            .server_time
            .into_iter()
            .for_each(|time| (self.on_update)(TournamentUpdate::ServerTime(time)));
        (self.on_update)(if after.is_some() {
            TournamentUpdate::Changed(tournament)
        } else {
            TournamentUpdate::Fetched(tournament)
        });
        Ok(version)
    }

    async fn listen(&self) -> ApiResult<bool> {
        let boards = self.boards.get();
        let path = format!("{}?boards={boards}", OPEN_TOURNAMENT_SOCKET.path_to(self.id));
        let Some(mut socket) = JsonSocket::open(&path, self.id, HEARTBEAT_MS) else { return Ok(false) };
        // Until the server has read `auth`, its snapshots are a watcher's. The second pong marks that point,
        // since the first answers the heartbeat with which the socket opens.
        let (mut pongs, mut latest) = (0_u32, None);
        while let Some(event) = socket.next().await {
            match event {
                SocketEvent::Opened => {
                    let auth = self.token.map(|token| ClientMessage::Auth { token: token.to_owned() });
                    auth.into_iter()
                        .chain([ClientMessage::Ping {}])
                        .for_each(|message| _ = socket.sender().send(message));
                }
                SocketEvent::Message(TournamentMessage::Pong) => pongs += 1,
                SocketEvent::Message(TournamentMessage::Tournament { tournament }) => {
                    latest = Some(*tournament)
                }
                SocketEvent::Message(TournamentMessage::Boards { boards }) => {
                    (self.on_update)(TournamentUpdate::Boards(boards))
                }
                SocketEvent::Message(TournamentMessage::Time { time }) => {
                    (self.on_update)(TournamentUpdate::ServerTime(time))
                }
                // A request finds out what is wrong.
                SocketEvent::Message(TournamentMessage::Error(_)) | SocketEvent::Unreadable => break,
                // The page's timer can stand still while the device sleeps, so it asks for the server's.
                SocketEvent::VisibilityChanged if !document().hidden() => _ = self.fetch(Some("0")).await,
                SocketEvent::Message(TournamentMessage::Unknown) | SocketEvent::VisibilityChanged => {}
            }
            if let Some(tournament) = latest.take_if(|_| pongs >= 2) {
                (self.on_update)(TournamentUpdate::Changed(tournament));
            }
        }
        Ok(pongs >= 2)
    }

    fn is_fatal(&self, error: &ApiError) -> bool {
        (self.on_update)(TournamentUpdate::Failed(error.clone()));
        error.is(ErrorCode::NotFound) || *error == ApiError::Unreadable
    }
}

/// The marks on more would be too small to see.
fn boards_that_fit(rules: Rules) -> usize {
    match rules.size() {
        ..=25 => MAX_BOARDS,
        26..=81 => 6,
        _ => 4,
    }
}
