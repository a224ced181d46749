//! Reading a tournament and its games.

use std::num::NonZeroU16;

use axum::{
    Extension,
    extract::State,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use tictactoe_shared::protocol::{ErrorCode, GameList, endpoints, tournament::Tournament};
use tokio::time::Instant;
use utoipa::{IntoParams, ToSchema};

use super::response::respond;
use crate::{
    error::{Error, Result},
    http::{
        api::{
            extract::{LongPoll, Paging, Params, PathId, Viewer},
            game::long_poll,
            lists, qr_code,
        },
        app::AppState,
        client::ClientInfo,
    },
    tournament::TournamentSubscription,
};

/// Get a tournament, or wait for it to change
///
/// An entrant who asks is present, and so is paired.
#[utoipa::path(get, path = endpoints::GET_TOURNAMENT.path, tag = "Tournaments", params(PathId, LongPoll),
    responses((status = 200, body = Tournament,
        headers(("Tictactoe-Time" = String, description = "The server's time as it answers, in RFC 3339.")))))]
pub async fn get_tournament(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    viewer: Viewer,
    PathId(id): PathId,
    Params(LongPoll { after }): Params<LongPoll>,
) -> Result<impl IntoResponse> {
    let (asked_at, handle) = (Instant::now(), app.tournaments.up_to_date(id).await?);
    let _permit = after.map(|_| app.limits.begin_wait(client)).transpose()?;
    let mut subscription = TournamentSubscription::new(handle.clone(), viewer.guest, viewer.report);
    if let Some(after) = after {
        long_poll::within_limit(&app, viewer.report, subscription.changed(after, asked_at)).await;
    }
    subscription.finish();
    Ok((app.time_header(), respond(&viewer, &*handle.latest()?)?))
}

/// Get a tournament's link as a QR code
#[utoipa::path(get, path = endpoints::GET_TOURNAMENT_QR_CODE.path, tag = "Tournaments", params(PathId),
    responses((status = 200, description = "The picture", content_type = "image/svg+xml", body = String)))]
pub async fn get_tournament_qr_code(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
) -> Result<Response> {
    qr_code::respond(app.tournaments.up_to_date(id).await?.latest()?.url(&viewer.base_url))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TournamentGamesQuery {
    /// Leaves out the games in which the caller has no seat.
    #[param(inline)]
    only: Option<Whose>,
    /// Gives only the games that have ended of the entrant with this `number`.
    #[param(value_type = Option<u16>, minimum = 1, maximum = 65_535)]
    entrant: Option<NonZeroU16>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Whose {
    Mine,
}

/// List a tournament's games
#[utoipa::path(get, path = endpoints::LIST_TOURNAMENT_GAMES.path, tag = "Tournaments", params(PathId, Paging, TournamentGamesQuery),
    responses((status = 200, body = GameList)))]
pub async fn list_tournament_games(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
    Params(paging): Params<Paging>,
    Params(TournamentGamesQuery { only, entrant }): Params<TournamentGamesQuery>,
) -> Result<Response> {
    if only.is_some() && entrant.is_some() {
        return Err(Error::bad_request("give `only` or `entrant`, and not both"));
    }
    let no_token = || Error::new(ErrorCode::Unauthorized, "`only=mine` needs a token");
    let guest = only.map(|Whose::Mine| viewer.guest.ok_or_else(no_token)).transpose()?;
    app.tournaments.up_to_date(id).await?;
    let (store, now) = (&app.store, app.clock.expiry_time());
    let fetch = |range| async move {
        match (guest, entrant) {
            (Some(guest), _) => store.games_in_tournament_of(guest, id, range, now).await,
            (None, Some(entrant)) => store.games_of_entrant(id, entrant.get().into(), range).await,
            (None, None) => store.games_in_tournament(id, range).await,
        }
    };
    lists::respond(&app, paging.range()?, fetch, move |games, next| viewer.view_list(&games, next)).await
}
