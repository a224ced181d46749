//! What a tournament's WebSocket does: it sends the tournament, and on request a wall of its games.

use std::{future::pending, pin::pin, sync::Arc};

use axum::{
    Extension,
    extract::{
        State,
        ws::{WebSocketUpgrade, close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use serde::Deserialize;
use tictactoe_shared::protocol::{
    Status, endpoints,
    tournament::{MAX_BOARDS, TournamentMessage},
};
use tokio::time::{Instant, sleep_until};
use utoipa::IntoParams;

use super::live_boards::LiveBoards;
use crate::{
    error::{Error, Result},
    http::{
        api::{
            extract::{Params, PathId, Viewer},
            socket::{AuthOrPing, Login, SocketClosed, SocketEvent, Transport},
        },
        app::{App, AppState, Authenticated},
        client::ClientInfo,
    },
    time::Time,
    tournament::{TournamentSnapshot, TournamentSubscription},
};

/// Holds the largest tournament, with the longest names.
const MAX_SENT_BYTES: usize = 512 * 1024;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LiveBoardCount {
    /// Also sends up to this many live boards.
    #[param(minimum = 0, maximum = 24)]
    boards: Option<u32>,
}

/// Follow a tournament over a WebSocket
///
/// The server sends `tournament` messages, and `boards` if they are asked for. A client may send `auth` and `ping`.
#[utoipa::path(get, path = endpoints::OPEN_TOURNAMENT_SOCKET.path, tag = "Tournaments", params(PathId, LiveBoardCount),
    responses((status = 101)))]
pub async fn open_tournament_socket(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    caller: Option<Extension<Authenticated>>,
    viewer: Viewer,
    PathId(id): PathId,
    Params(LiveBoardCount { boards }): Params<LiveBoardCount>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let boards = boards.unwrap_or_default() as usize;
    if boards > MAX_BOARDS {
        return Err(Error::bad_request(format!("`boards` is at most {MAX_BOARDS}")));
    }
    let handle = app.tournaments.up_to_date(id).await?;
    Transport::accept(upgrade, app.clone(), client, MAX_SENT_BYTES, move |socket| {
        let subscription =
            TournamentSubscription { handle, guest: viewer.guest, stopping: app.stopping.clone() };
        let login = caller.map(|Extension(caller)| Login::new(&app, caller));
        let live_boards = (boards > 0).then(|| LiveBoards::new(boards));
        let shown = Shown { version: 0, ends_at: None, at: Instant::now() };
        let mut conversation = Conversation { app, login, viewer, socket, subscription, live_boards, shown };
        async move { drop(conversation.run().await) }
    })
}

struct Conversation {
    app: Arc<App>,
    login: Option<Login>,
    viewer: Viewer,
    socket: Transport,
    subscription: TournamentSubscription,
    live_boards: Option<LiveBoards>,
    shown: Shown,
}

/// What the client has last been sent.
struct Shown {
    version: u32,
    ends_at: Option<Time>,
    at: Instant,
}

impl Conversation {
    async fn run(&mut self) -> Result<(), SocketClosed> {
        let mut owes_tournament = true;
        loop {
            // The boxes spare an idle socket the room for these calls.
            Box::pin(self.send_news(owes_tournament)).await?;
            let (event, has_news) = self.next_event().await?;
            let answer = match event {
                SocketEvent::Text(text) => Box::pin(self.apply_command(&text)).await,
                SocketEvent::Refused(refusal) => Err(refusal),
                SocketEvent::News | SocketEvent::Heartbeat => {
                    self.check_token().await.map(|()| Answer::Nothing)
                }
            };
            owes_tournament = has_news || matches!(answer, Ok(Answer::Tournament));
            match answer {
                Ok(Answer::Pong) => self.socket.send(vec![TournamentMessage::Pong]).await?,
                Ok(Answer::Tournament | Answer::Nothing) => {}
                Err(refusal) => self.socket.send(vec![TournamentMessage::Error(refusal.problem)]).await?,
            }
        }
    }

    /// Also says whether the event is that the client is due a newer tournament.
    async fn next_event(&mut self) -> Result<(SocketEvent, bool), SocketClosed> {
        let Self { socket, subscription, login, live_boards, shown, .. } = self;
        let is_playing =
            subscription.handle.latest().is_ok_and(|latest| latest.tournament.status() == Status::Playing);
        let refresh_at = live_boards.as_ref().filter(|_| is_playing).map(LiveBoards::next_refresh);
        let mut has_news = false;
        let news = async {
            tokio::select! {
                () = subscription.changed(shown.version, shown.at) => has_news = true,
                () = or_never(login.as_mut().map(Login::wait_for_doubt)) => {}
                () = or_never(refresh_at.map(sleep_until)) => {}
            }
        };
        let event = socket.next(pin!(news)).await?;
        Ok((event, has_news))
    }

    async fn apply_command(&mut self, text: &str) -> Result<Answer> {
        match AuthOrPing::read(&self.app, text).await? {
            AuthOrPing::Ping => Ok(Answer::Pong),
            AuthOrPing::Auth(caller) => {
                self.act_as(Some(Login::new(&self.app, caller)));
                Ok(Answer::Tournament)
            }
        }
    }

    /// A socket whose token has ended goes on as a watcher's.
    async fn check_token(&mut self) -> Result<()> {
        if let Some(login) = &mut self.login
            && login.has_ended(&self.app).await
        {
            self.act_as(None);
            self.shown.version = 0;
            return Err(Error::signed_out());
        }
        Ok(())
    }

    fn act_as(&mut self, login: Option<Login>) {
        let guest = login.as_ref().map(|login| login.device.guest);
        (self.login, self.viewer.guest, self.subscription.guest) = (login, guest, guest);
    }

    async fn send_news(&mut self, owes_tournament: bool) -> Result<(), SocketClosed> {
        let latest = match self.subscription.handle.latest() {
            Ok(latest) if latest.tournament.version() >= self.shown.version => latest,
            Ok(_) => return Err(self.socket.close(close_code::RESTART, "the database was restored").await),
            Err(deleted) => {
                self.socket.send(vec![TournamentMessage::Error(deleted.problem)]).await?;
                return Err(self.socket.close(close_code::NORMAL, "the tournament was deleted").await);
            }
        };
        // An outage moves the end, but not the version.
        let ends_at = latest.tournament.ends_at(self.app.games.now());
        if owes_tournament || ends_at != self.shown.ends_at {
            self.shown = Shown { version: latest.tournament.version(), ends_at, at: Instant::now() };
            let tournament = self.viewer.see_tournament(&latest).map_err(|_| SocketClosed)?;
            self.socket.send_json(format!(r#"{{"type":"tournament","tournament":{tournament}}}"#)).await?;
        }
        self.send_boards(&latest).await
    }

    async fn send_boards(&mut self, latest: &TournamentSnapshot) -> Result<(), SocketClosed> {
        let is_due = |live_boards: &&mut LiveBoards| {
            live_boards.next_refresh() <= Instant::now() || latest.tournament.is_finished()
        };
        let Some(live_boards) = self.live_boards.as_mut().filter(is_due) else { return Ok(()) };
        let boards = live_boards.refresh(latest, &self.app.games).await;
        self.socket.send(Vec::from_iter(boards.map(|boards| TournamentMessage::Boards { boards }))).await
    }
}

/// What the client is owed besides any news.
enum Answer {
    Nothing,
    Tournament,
    Pong,
}

async fn or_never(wait: Option<impl Future<Output = ()>>) {
    match wait {
        Some(wait) => wait.await,
        None => pending().await,
    }
}
