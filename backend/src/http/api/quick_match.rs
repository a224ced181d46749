//! The routes that pair strangers.

use axum::{Extension, Json, extract::State, http::StatusCode};
use tictactoe_shared::protocol::{
    ErrorCode, Game, QuickMatchQueue, endpoints,
    requests::{Nothing, QuickMatch},
};

use super::{
    extract::{Body, PathId, Viewer, body},
    game::run_detached,
};
use crate::{
    error::{Error, Result},
    http::{app::AppState, client::ClientInfo, daily_allowance::Kilobytes, rate_limits::Rate},
    id::{Device, GuestId},
    quick_match::Seeker,
};

/// See who is waiting for a quick match
///
/// The caller's own waiting games are left out.
#[utoipa::path(get, path = endpoints::GET_QUICK_MATCH_QUEUE.path, tag = "Games",
    responses((status = 200, body = QuickMatchQueue)))]
pub async fn get_quick_match_queue(State(app): AppState, viewer: Viewer) -> Result<Json<QuickMatchQueue>> {
    if app.no_quick_match {
        return Ok(Json(QuickMatchQueue::default()));
    }
    Ok(Json(QuickMatchQueue { waiting: app.store.queued_rules(viewer.guest, app.games.now()).await? }))
}

/// Join whoever is waiting, or else host
///
/// The host moves first. A host who is not present is skipped.
/// Asking again gives the caller's own waiting game.
#[utoipa::path(post, path = endpoints::QUICK_MATCH.path, tag = "Games", security(("token" = [])),
    request_body = Option<QuickMatch>, responses((status = 200, body = Game), (status = 403), (status = 422)))]
pub async fn quick_match(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    device: Device,
    viewer: Viewer,
    Body(body): Body<QuickMatch>,
) -> Result<Json<Game>> {
    if app.no_quick_match {
        return Err(Error::new(
            ErrorCode::TurnedOff,
            "this server has no quick match; invite someone instead",
        ));
    }
    let (name, rules) = (body::name(body.name.as_deref())?, body::rules(body.rules.as_ref())?);
    app.charge_new(Rate::Games, Kilobytes::of_games(1, rules), client)?;
    let seeker = Seeker { device, name, report: viewer.report };
    run_detached(&app.clone(), &viewer, async move { app.matchmaker.pair(seeker, rules).await }).await
}

/// Step away from quick match
///
/// The caller's waiting games keep their places, and are skipped until the caller comes back to them.
#[utoipa::path(delete, path = endpoints::LEAVE_QUICK_MATCH.path, tag = "Games", security(("token" = [])),
    responses((status = 204)))]
pub async fn leave_quick_match(State(app): AppState, guest: GuestId) -> Result<StatusCode> {
    // In a task of its own, since a page sends this as it closes.
    let leaving = app.tasks.clone().spawn(async move { app.matchmaker.step_away(guest).await });
    leaving.await.map_err(Error::internal)?.map(|()| StatusCode::NO_CONTENT)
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
    if app.no_quick_match {
        let game = app.games.open(id).await?.latest();
        return game.require_player(device.guest).map(|_| Json(viewer.view_game(&game)));
    }
    let report = viewer.report;
    run_detached(&app.clone(), &viewer, async move { app.matchmaker.requeue(id, device, report).await }).await
}
