//! The routes by which the host runs a tournament.

use axum::{Extension, http::StatusCode, response::Response};
use tictactoe_shared::protocol::{Status, endpoints, requests::Nothing, tournament::Tournament};

use super::{caller::GuestAtTournament, response::respond};
use crate::{
    error::Result,
    http::{
        api::extract::{Body, PathId},
        client::ClientInfo,
        daily_allowance::Kilobytes,
    },
    tournament::{Schedule, TournamentCommand, no_such_tournament},
};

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

/// Prolong the wait for absent entrants
///
/// Nobody forfeits for the next five minutes. With no `wait`, nothing changes.
#[utoipa::path(post, path = endpoints::PROLONG_WAIT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament), (status = 403)))]
pub async fn prolong_wait(caller: GuestAtTournament, _: Body<Nothing>) -> Result<Response> {
    caller.send(TournamentCommand::ProlongWait).await
}

/// End the wait for absent entrants
///
/// They forfeit their games now. With no `wait`, nothing changes.
#[utoipa::path(delete, path = endpoints::END_WAIT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament), (status = 403)))]
pub async fn end_wait(caller: GuestAtTournament) -> Result<Response> {
    caller.send(TournamentCommand::EndWait).await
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
    caller.handle.send(caller.guest, TournamentCommand::RunAgain).await?;
    let next = caller.handle.latest()?.tournament.next().ok_or_else(no_such_tournament)?;
    respond(&caller.viewer, &*caller.app.tournaments.up_to_date(next).await?.latest()?)
}

/// Delete my tournament, with its games and names
#[utoipa::path(delete, path = endpoints::DELETE_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 204), (status = 403)))]
pub async fn delete_tournament(caller: GuestAtTournament) -> Result<StatusCode> {
    caller.app.tournaments.delete(&caller.handle, caller.guest).await.map(|()| StatusCode::NO_CONTENT)
}
