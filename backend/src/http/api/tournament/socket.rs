//! A tournament's WebSocket: it sends the tournament and, on request, live boards of its games.

use std::sync::Arc;

use axum::{
    extract::{State, ws::close_code},
    response::Response,
};
use serde::Deserialize;
use tictactoe_shared::protocol::{
    Status, endpoints,
    tournament::{MAX_BOARDS, TournamentMessage},
};
use tokio::time::{Instant, timeout_at};
use utoipa::IntoParams;

use super::live_boards::LiveBoards;
use crate::{
    error::{Error, Result},
    http::{
        api::{
            extract::{Params, PathId, Viewer},
            socket::{Resend, SocketClosed, SocketHandler, SocketUpgrade, Transport},
        },
        app::{App, AppState},
    },
    id::GuestId,
    presence::Report,
    time::Time,
    tournament::TournamentSubscription,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LiveBoardCount {
    /// Also sends up to this many live boards.
    #[param(minimum = 0, maximum = 24)]
    boards: Option<u32>,
}

/// Follow a tournament over a WebSocket
///
/// The server sends `tournament` messages, and `boards` if they are asked for. A client may send `auth`, `presence` and `ping`.
#[utoipa::path(get, path = endpoints::OPEN_TOURNAMENT_SOCKET.path, tag = "Tournaments", params(PathId, LiveBoardCount),
    responses((status = 101)))]
pub async fn open_tournament_socket(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
    Params(LiveBoardCount { boards }): Params<LiveBoardCount>,
    upgrade: SocketUpgrade,
) -> Result<Response> {
    let boards = boards.unwrap_or_default() as usize;
    if boards > MAX_BOARDS {
        return Err(Error::bad_request(format!("`boards` is at most {MAX_BOARDS}")));
    }
    let handle = app.tournaments.up_to_date(id).await?;
    upgrade.accept(move || TournamentSocket {
        subscription: TournamentSubscription::new(handle, viewer.guest, viewer.report),
        live_boards: (boards > 0).then(|| LiveBoards::new(boards)),
        sent: SentTournament { version: 0, times: [None; 3], at: Instant::now() },
        is_update_due: false,
        app,
        viewer,
    })
}

struct TournamentSocket {
    app: Arc<App>,
    viewer: Viewer,
    subscription: TournamentSubscription,
    live_boards: Option<LiveBoards>,
    sent: SentTournament,
    /// A large tournament's updates are throttled, so a newer version alone is no reason to send it.
    is_update_due: bool,
}

/// What the client has last been sent.
struct SentTournament {
    version: u32,
    times: [Option<Time>; 3],
    at: Instant,
}

impl SocketHandler for TournamentSocket {
    const MAX_SENT_BYTES: usize = 512 * 1024;

    async fn changed(&mut self) {
        let is_playing = self
            .subscription
            .handle
            .latest()
            .is_ok_and(|latest| latest.tournament.status() == Status::Playing);
        let update = self.subscription.changed(self.sent.version, self.sent.at);
        self.is_update_due = match &self.live_boards {
            Some(boards) if is_playing => timeout_at(boards.next_refresh(), update).await.is_ok(),
            _ => {
                update.await;
                true
            }
        };
    }

    async fn queue_updates(&mut self, transport: &mut Transport, resend: Resend) -> Result<(), SocketClosed> {
        let latest = match self.subscription.handle.latest() {
            Ok(latest) if latest.tournament.version() >= self.sent.version => latest,
            Ok(_) => return Err(transport.close_after_restore().await),
            Err(deleted) => {
                transport.queue_error(deleted);
                return Err(transport.close(close_code::NORMAL, "the tournament was deleted").await);
            }
        };
        // An outage moves the times, but not the version.
        let times = latest.tournament.times(self.app.games.now());
        if self.is_update_due || resend == Resend::Always || times != self.sent.times {
            self.is_update_due = false;
            self.sent = SentTournament { version: latest.tournament.version(), times, at: Instant::now() };
            let tournament = self.viewer.view_tournament(&latest).map_err(|_| SocketClosed)?;
            transport.queue_json(format!(r#"{{"type":"tournament","tournament":{tournament}}}"#));
        }

        if let Some(live_boards) = &mut self.live_boards
            && (live_boards.next_refresh() <= Instant::now() || latest.tournament.is_finished())
        {
            // A refresh may wait for the database. It is boxed, to keep the future of an idle socket small.
            transport.flush().await?;
            if let Some(boards) = Box::pin(live_boards.refresh(&latest, &self.app.games)).await {
                transport.queue(&TournamentMessage::Boards { boards });
            }
        }
        Ok(())
    }

    async fn set_guest(&mut self, guest: Option<GuestId>) -> Result<()> {
        (self.viewer.guest, self.subscription.guest) = (guest, guest);
        Ok(())
    }

    fn set_report(&mut self, report: Report) {
        self.subscription.connection.report = report;
    }

    fn renew_presence(&mut self) {
        self.subscription.renew_presence();
    }
}
