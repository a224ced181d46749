//! Follows one tournament, and on request the wall of its games.

use std::cell::Cell;

use leptos::prelude::document;
use tictactoe_shared::{
    Rules,
    protocol::{
        ClientMessage, ErrorCode,
        endpoints::{GET_TOURNAMENT, OPEN_TOURNAMENT_SOCKET},
        tournament::{LiveBoard, MOST_BOARDS, Tournament, TournamentMessage},
    },
};

use crate::api::{
    failure::{Failure, Result},
    following::{Subject, follow},
    guest::Identity,
    http::Call,
    socket::{Heard, Socket},
};

const SILENCE_MS: u32 = 4_000;

pub enum News {
    /// The tournament as the server has it, which outranks anything seen before.
    Fetched(Tournament),
    /// A snapshot, which the answer to a request may have overtaken.
    Changed(Tournament),
    /// What the server's clock has just read.
    ServerTime(String),
    Boards(Vec<LiveBoard>),
    Failed(Failure),
}

/// Ends only when the tournament turns out not to exist, or to be beyond this page.
///
/// With no `token` it only watches. The wall needs a socket, and is for watchers and the host.
pub async fn follow_tournament(id: &str, token: Option<&str>, is_watching: bool, tell: &dyn Fn(News)) {
    follow(Followed { id, token, is_watching, boards: Cell::new(0), tell }).await;
}

struct Followed<'a> {
    id: &'a str,
    token: Option<&'a str>,
    is_watching: bool,
    /// How many the wall is to have.
    boards: Cell<usize>,
    tell: &'a dyn Fn(News),
}

impl Subject for Followed<'_> {
    async fn fetch(&self, after: Option<&str>) -> Result<String> {
        let call = Call::about(self.id, GET_TOURNAMENT, &());
        let call = if let Some(version) = after { call.after(version) } else { call };
        let reply = match self.token {
            Some(_) => Identity::Main.look(&call.request).await?,
            None => call.request.send(None).await?,
        };
        let tournament = call.read(&reply)?;
        let version = tournament.version.to_string();
        self.boards.set(if self.is_watching || tournament.you.host {
            boards_that_fit(tournament.rules)
        } else {
            0
        });
        reply.server_time.into_iter().for_each(|time| (self.tell)(News::ServerTime(time)));
        (self.tell)(if after.is_some() { News::Changed(tournament) } else { News::Fetched(tournament) });
        Ok(version)
    }

    async fn listen(&self) -> Result<bool> {
        let boards = self.boards.get();
        let path = format!("{}?boards={boards}", OPEN_TOURNAMENT_SOCKET.path_to(self.id));
        let Some(mut socket) = Socket::open(&path, SILENCE_MS) else { return Ok(false) };
        // Until the server has read `auth`, its snapshots are a watcher's. The pong marks that point.
        let (mut has_worked, mut latest) = (false, None);
        while let Some(heard) = socket.next().await {
            match heard {
                Heard::Opened => {
                    let auth = self.token.map(|token| ClientMessage::Auth { token: token.to_owned() });
                    auth.into_iter()
                        .chain([ClientMessage::Ping {}])
                        .for_each(|message| _ = socket.sender().send(message));
                }
                Heard::Message(TournamentMessage::Pong) => has_worked = true,
                Heard::Message(TournamentMessage::Tournament { tournament }) => latest = Some(*tournament),
                Heard::Message(TournamentMessage::Boards { boards }) => (self.tell)(News::Boards(boards)),
                // A request finds out what is wrong.
                Heard::Message(TournamentMessage::Error(_)) | Heard::Unreadable => break,
                // The page's count of time can stand still while the device sleeps, so it asks for the server's.
                Heard::VisibilityChanged if !document().hidden() => _ = self.fetch(Some("0")).await,
                Heard::Message(TournamentMessage::Unknown) | Heard::VisibilityChanged => {}
            }
            if let Some(tournament) = latest.take_if(|_| has_worked) {
                (self.tell)(News::Changed(tournament));
            }
        }
        Ok(has_worked)
    }

    fn gives_up(&self, failure: &Failure) -> bool {
        (self.tell)(News::Failed(failure.clone()));
        failure.is(ErrorCode::NotFound) || *failure == Failure::Unreadable
    }
}

/// The marks on more would be too small to see.
fn boards_that_fit(rules: Rules) -> usize {
    match rules.size() {
        ..=25 => MOST_BOARDS,
        26..=81 => 6,
        _ => 4,
    }
}
