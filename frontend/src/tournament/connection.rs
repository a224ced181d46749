//! Follows one tournament, and on request the wall of its games.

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

const SILENCE_MS: u32 = 4_000;

pub enum TournamentUpdate {
    /// The tournament as the server has it, which outranks anything seen before.
    Fetched(Tournament),
    /// A snapshot, which the answer to a request may have overtaken.
    Changed(Tournament),
    /// What the server's clock has just read.
    ServerTime(String),
    Boards(Vec<LiveBoard>),
    Failed(ApiError),
}

/// Ends only when the tournament turns out not to exist, or to be beyond this page.
///
/// With no `token` it only watches. The wall needs a socket, and is for watchers and the host.
pub async fn follow_tournament(
    id: &str,
    token: Option<&str>,
    is_watching: bool,
    tell: &dyn Fn(TournamentUpdate),
) {
    subscribe(TournamentSource { id, token, is_watching, boards: Cell::new(0), tell }).await;
}

struct TournamentSource<'a> {
    id: &'a str,
    token: Option<&'a str>,
    is_watching: bool,
    /// How many the wall is to have.
    boards: Cell<usize>,
    tell: &'a dyn Fn(TournamentUpdate),
}

impl LiveSource for TournamentSource<'_> {
    async fn fetch(&self, after: Option<&str>) -> ApiResult<String> {
        let call = ApiCall::about(self.id, GET_TOURNAMENT, &());
        let call = if let Some(version) = after { call.after(version) } else { call };
        let reply = match self.token {
            Some(_) => ActingGuest::Main.look(&call.request).await?,
            None => call.request.send(None).await?,
        };
        let tournament = call.read(&reply)?;
        let version = tournament.version.to_string();
        self.boards.set(if self.is_watching || tournament.you.host {
            boards_that_fit(tournament.rules)
        } else {
            0
        });
        reply.server_time.into_iter().for_each(|time| (self.tell)(TournamentUpdate::ServerTime(time)));
        (self.tell)(if after.is_some() {
            TournamentUpdate::Changed(tournament)
        } else {
            TournamentUpdate::Fetched(tournament)
        });
        Ok(version)
    }

    async fn listen(&self) -> ApiResult<bool> {
        let boards = self.boards.get();
        let path = format!("{}?boards={boards}", OPEN_TOURNAMENT_SOCKET.path_to(self.id));
        let Some(mut socket) = JsonSocket::open(&path, SILENCE_MS) else { return Ok(false) };
        // Until the server has read `auth`, its snapshots are a watcher's. The pong marks that point.
        let (mut has_worked, mut latest) = (false, None);
        while let Some(heard) = socket.next().await {
            match heard {
                SocketEvent::Opened => {
                    let auth = self.token.map(|token| ClientMessage::Auth { token: token.to_owned() });
                    auth.into_iter()
                        .chain([ClientMessage::Ping {}])
                        .for_each(|message| _ = socket.sender().send(message));
                }
                SocketEvent::Message(TournamentMessage::Pong) => has_worked = true,
                SocketEvent::Message(TournamentMessage::Tournament { tournament }) => {
                    latest = Some(*tournament)
                }
                SocketEvent::Message(TournamentMessage::Boards { boards }) => {
                    (self.tell)(TournamentUpdate::Boards(boards))
                }
                // A request finds out what is wrong.
                SocketEvent::Message(TournamentMessage::Error(_)) | SocketEvent::Unreadable => break,
                // The page's count of time can stand still while the device sleeps, so it asks for the server's.
                SocketEvent::VisibilityChanged if !document().hidden() => _ = self.fetch(Some("0")).await,
                SocketEvent::Message(TournamentMessage::Unknown) | SocketEvent::VisibilityChanged => {}
            }
            if let Some(tournament) = latest.take_if(|_| has_worked) {
                (self.tell)(TournamentUpdate::Changed(tournament));
            }
        }
        Ok(has_worked)
    }

    fn gives_up(&self, failure: &ApiError) -> bool {
        (self.tell)(TournamentUpdate::Failed(failure.clone()));
        failure.is(ErrorCode::NotFound) || *failure == ApiError::Unreadable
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
