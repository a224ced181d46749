//! The routes that change a tournament.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{FromRequestParts, Path, rejection::PathRejection},
    http::{StatusCode, request::Parts},
    response::Response,
};
use serde::Deserialize;
use tictactoe_shared::protocol::{
    ErrorCode, Status, endpoints,
    requests::{Join, Nothing},
    tournament::{NewComputer, Tournament},
};
use utoipa::IntoParams;

use super::response::respond;
use crate::{
    error::{Error, Result},
    http::{
        api::extract::{Body, PathId, Viewer, body},
        app::App,
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::GuestId,
    tournament::{Schedule, TournamentCommand, TournamentHandle, no_such_tournament},
};

/// A guest, and the tournament that their request names.
pub struct GuestAtTournament {
    app: Arc<App>,
    guest: GuestId,
    viewer: Viewer,
    handle: TournamentHandle,
}

impl FromRequestParts<Arc<App>> for GuestAtTournament {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Ok(Self {
            app: app.clone(),
            guest: GuestId::from_request_parts(parts, app).await?,
            viewer: Viewer::from_request_parts(parts, app).await?,
            handle: app.tournaments.handle(PathId::from_request_parts(parts, app).await?.0).await?,
        })
    }
}

impl GuestAtTournament {
    /// Anyone but the host is about to be refused, and must not use up the limits of a host at their address.
    fn charge_host(&self, size: Kilobytes, client: ClientInfo) -> Result<()> {
        let is_host = self.handle.latest()?.tournament.host() == Some(self.guest);
        if is_host { self.app.charge_new(Rate::Tournaments, size, client) } else { Ok(()) }
    }

    async fn send(&self, command: TournamentCommand) -> Result<Response> {
        self.handle.send(self.guest, command).await?;
        respond(&self.viewer, &*self.handle.latest()?)
    }
}

/// Enter a tournament, or end a pause
#[utoipa::path(post, path = endpoints::JOIN_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    request_body = Option<Join>, responses((status = 200, body = Tournament), (status = 403), (status = 409), (status = 422)))]
pub async fn join_tournament(
    caller: GuestAtTournament,
    Extension(client): Extension<ClientInfo>,
    Body(body): Body<Join>,
) -> Result<Response> {
    if caller.handle.latest()?.number_of(Some(caller.guest)).is_none() {
        caller.app.allowance.spend(Kilobytes::of_records(1), client)?;
    }
    caller.handle.join(caller.guest, body::name(body.name.as_deref())?, caller.viewer.report).await?;
    respond(&caller.viewer, &*caller.handle.latest()?)
}

/// Pause, or withdraw before the start
///
/// A game under way goes on.
#[utoipa::path(post, path = endpoints::LEAVE_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament)))]
pub async fn leave_tournament(caller: GuestAtTournament, _: Body<Nothing>) -> Result<Response> {
    caller.send(TournamentCommand::Leave).await
}

/// Start my tournament
#[utoipa::path(post, path = endpoints::START_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament), (status = 403), (status = 409)))]
pub async fn start_tournament(
    caller: GuestAtTournament,
    Extension(client): Extension<ClientInfo>,
    _: Body<Nothing>,
) -> Result<Response> {
    let tournament = &caller.handle.latest()?.tournament;
    if tournament.host() == Some(caller.guest) && tournament.status() == Status::Waiting {
        let (allowance, settings) = (&caller.app.allowance, tournament.settings());
        match settings.schedule {
            Schedule::Arena { .. } => allowance.set_arena_payer(tournament.id(), client),
            Schedule::RoundRobin { .. } => {
                allowance.spend(Kilobytes::of_games(tournament.games_left(), settings.rules), client)?;
            }
        }
    }
    caller.send(TournamentCommand::Start).await
}

/// Finish my tournament now
///
/// The games under way are called off, and do not count.
#[utoipa::path(post, path = endpoints::FINISH_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament), (status = 403)))]
pub async fn finish_tournament(caller: GuestAtTournament, _: Body<Nothing>) -> Result<Response> {
    caller.send(TournamentCommand::Finish).await
}

/// Enter the computer in my tournament
#[utoipa::path(post, path = endpoints::ENTER_COMPUTER.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    request_body = Option<NewComputer>, responses((status = 200, body = Tournament), (status = 403), (status = 409)))]
pub async fn enter_computer(
    caller: GuestAtTournament,
    Extension(client): Extension<ClientInfo>,
    Body(NewComputer { level }): Body<NewComputer>,
) -> Result<Response> {
    caller.charge_host(Kilobytes::of_records(1), client)?;
    caller.send(TournamentCommand::EnterComputer(level.unwrap_or_default())).await
}

/// Run my finished tournament again, with the same people
///
/// The answer is the new tournament, which the old one's `next` names. A repeat gives the same one, unless it is deleted.
#[utoipa::path(post, path = endpoints::RUN_TOURNAMENT_AGAIN.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament), (status = 403), (status = 409)))]
pub async fn run_tournament_again(
    caller: GuestAtTournament,
    Extension(client): Extension<ClientInfo>,
    _: Body<Nothing>,
) -> Result<Response> {
    let entrants = caller.handle.latest()?.tournament.numbers().count();
    caller.charge_host(Kilobytes::of_records(1 + entrants), client)?;
    let GuestAtTournament { app, guest, viewer, handle } = caller;
    let run_again = async |deleted| {
        handle.send(guest, TournamentCommand::RunAgain { deleted }).await?;
        handle.latest()?.tournament.next().ok_or_else(no_such_tournament)
    };
    let first = run_again(None).await?;
    let next = match app.tournaments.up_to_date(first).await {
        Err(error) if error.code() == ErrorCode::NotFound => {
            app.tournaments.up_to_date(run_again(Some(first)).await?).await
        }
        found => found,
    };
    respond(&viewer, &*next?.latest()?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct EntrantNumber {
    /// The entrant's `number`.
    #[param(minimum = 1)]
    number: u32,
}

/// Remove someone from my tournament, for good
///
/// They lose a game that is under way, and the rest of a round robin that they have played in.
#[utoipa::path(delete, path = endpoints::REMOVE_ENTRANT.path, tag = "Tournaments", security(("token" = [])),
    params(PathId, EntrantNumber), responses((status = 200, body = Tournament), (status = 403)))]
pub async fn remove_entrant(
    caller: GuestAtTournament,
    path: Result<Path<EntrantNumber>, PathRejection>,
) -> Result<Response> {
    let malformed = |_| Error::new(ErrorCode::NotFound, "an entrant is named by their `number`");
    caller.send(TournamentCommand::Remove(path.map_err(malformed)?.number)).await
}

/// Delete my tournament, with its games and names
#[utoipa::path(delete, path = endpoints::DELETE_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 204), (status = 403)))]
pub async fn delete_tournament(caller: GuestAtTournament) -> Result<StatusCode> {
    caller.handle.send(caller.guest, TournamentCommand::Delete).await.map(|()| StatusCode::NO_CONTENT)
}
