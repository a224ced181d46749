//! The routes that pair strangers.

use axum::{Extension, Json, extract::State};
use tictactoe_shared::{
    internal::{
        endpoints,
        requests::{Nothing, QuickMatch},
    },
    wire::Game,
};

use super::{
    body::{self, Body},
    caller::Viewer,
    commands::carry_out,
    params::PathId,
};
use crate::{
    error::Result,
    guest::Device,
    http::{app::AppState, client::Client, limits::Rate},
};

/// Join whoever is waiting, or else host
///
/// The host moves first. A host is skipped once their socket closes, or after 30 s without a request.
/// Asking again gives the caller's own waiting game.
#[utoipa::path(post, path = endpoints::QUICK_MATCH.path, tag = "Games", security(("token" = [])),
    request_body = Option<QuickMatch>, responses((status = 200, body = Game), (status = 422)))]
pub async fn quick_match(
    State(app): AppState,
    Extension(client): Extension<Client>,
    device: Device,
    viewer: Viewer,
    Body(body): Body<QuickMatch>,
) -> Result<Json<Game>> {
    let (name, rules) = (body::name(body.name.as_deref())?, body::rules(body.rules.as_ref())?);
    app.limits.spend(Rate::Games, client)?;
    carry_out(&app.clone(), &viewer, async move { app.matchmaker.pair(device, name, rules).await }).await
}

/// Look again for a quick match
///
/// If this game is still waiting in quick match and another host is too, cancels this game and
/// answers with theirs, joined. Otherwise answers with this game.
#[utoipa::path(post, path = endpoints::REQUEUE_GAME.path, tag = "Games", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn requeue_game(
    State(app): AppState,
    device: Device,
    viewer: Viewer,
    PathId(id): PathId,
    _: Body<Nothing>,
) -> Result<Json<Game>> {
    carry_out(&app.clone(), &viewer, async move { app.matchmaker.requeue(id, device).await }).await
}
