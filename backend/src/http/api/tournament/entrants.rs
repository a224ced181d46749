//! The routes that change who is in a tournament, and what they are called.

use axum::{Extension, response::Response};
use tictactoe_shared::protocol::{
    endpoints,
    requests::{Join, NewName, Nothing},
    tournament::{Entries, NewComputer, Tournament},
};

use super::caller::GuestAtTournament;
use crate::{
    error::Result,
    http::{
        api::extract::{Body, PathId, PathNumber, body},
        client::ClientInfo,
        daily_allowance::Kilobytes,
    },
    tournament::TournamentCommand,
};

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
    caller.respond()
}

/// Pause, or withdraw before the start
///
/// A game under way goes on.
#[utoipa::path(post, path = endpoints::LEAVE_TOURNAMENT.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    responses((status = 200, body = Tournament)))]
pub async fn leave_tournament(caller: GuestAtTournament, _: Body<Nothing>) -> Result<Response> {
    caller.send(TournamentCommand::Leave).await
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

/// Close or open my tournament's entries
///
/// Those who are in can still pause and play on.
#[utoipa::path(put, path = endpoints::SET_ENTRIES.path, tag = "Tournaments", security(("token" = [])), params(PathId),
    request_body = Entries, responses((status = 200, body = Tournament), (status = 403)))]
pub async fn set_entries(
    caller: GuestAtTournament,
    Body(Entries { open }): Body<Entries>,
) -> Result<Response> {
    caller.send(TournamentCommand::SetEntries { are_open: open }).await
}

/// Rename someone in my tournament
///
/// The name changes in their games and in the other runs too, and they cannot change it again.
#[utoipa::path(put, path = endpoints::RENAME_ENTRANT.path, tag = "Tournaments", security(("token" = [])),
    params(PathId, PathNumber), request_body = NewName,
    responses((status = 200, body = Tournament), (status = 403), (status = 422)))]
pub async fn rename_entrant(
    caller: GuestAtTournament,
    PathNumber { number }: PathNumber,
    Body(body): Body<NewName>,
) -> Result<Response> {
    let name = body::name(body.name.as_deref())?;
    caller.app.tournaments.rename_entrant(&caller.handle, caller.guest, number, name).await?;
    caller.respond()
}

/// Remove someone from my tournament, for good
///
/// They lose a game that is under way, and the rest of a round robin that they have played in. Their name goes from
/// their games and from the other runs.
#[utoipa::path(delete, path = endpoints::REMOVE_ENTRANT.path, tag = "Tournaments", security(("token" = [])),
    params(PathId, PathNumber), responses((status = 200, body = Tournament), (status = 403)))]
pub async fn remove_entrant(
    caller: GuestAtTournament,
    PathNumber { number }: PathNumber,
) -> Result<Response> {
    caller.app.tournaments.remove_entrant(&caller.handle, caller.guest, number).await?;
    caller.respond()
}
