//! The routes that change a game.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{FromRequestParts, State},
    http::request::Parts,
};
use serde::Deserialize;
use serde_json::Value;
use tictactoe_shared::{Name, Rules, Square, wire::Game};
use utoipa::ToSchema;

use super::{
    body::{self, Body, Nothing},
    caller::Viewer,
    params::PathId,
};
use crate::{
    code::Id,
    error::{Error, Result},
    guest::GuestId,
    hosted::{Command, HostedGame},
    http::{App, AppState, client::Client, limits::Rate},
};

/// A guest at one game.
pub struct Seat {
    app: Arc<App>,
    guest: GuestId,
    viewer: Viewer,
    id: Id,
}

impl FromRequestParts<Arc<App>> for Seat {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Ok(Self {
            app: app.clone(),
            guest: GuestId::from_request_parts(parts, app).await?,
            viewer: Viewer::from_request_parts(parts, app).await?,
            id: PathId::from_request_parts(parts, app).await?.0,
        })
    }
}

impl Seat {
    async fn send(self, command: Command) -> Result<Json<Game>> {
        let Self { app, guest, viewer, id } = self;
        carry_out(&app.clone(), &viewer, async move {
            app.hall.apply(&app.hall.enter(id).await?, guest, &command).await
        })
        .await
    }
}

/// Runs a change in a task of its own, so that a caller who hangs up cannot part a commit from its broadcast.
async fn carry_out(
    app: &App,
    viewer: &Viewer,
    change: impl Future<Output = Result<Arc<HostedGame>>> + Send + 'static,
) -> Result<Json<Game>> {
    let game = app.tasks.spawn(change).await.map_err(Error::internal)??;
    Ok(Json(viewer.see(&game)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Bob"})))]
pub struct Join {
    /// The caller's name.
    #[schema(value_type = Option<Name>)]
    name: Option<String>,
}

/// Take the free seat
///
/// A guest who already has a seat keeps it, and nothing changes.
#[utoipa::path(post, path = "/games/{id}/join", tag = "Playing", security(("token" = [])), params(PathId),
    request_body = Option<Join>, responses((status = 200, body = Game), (status = 409), (status = 422)))]
pub async fn join_game(seat: Seat, Body(body): Body<Join>) -> Result<Json<Game>> {
    seat.send(Command::Join { name: body::name(body.name.as_deref())? }).await
}

/// Call off a game that is still waiting
#[utoipa::path(post, path = "/games/{id}/cancel", tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn cancel_game(seat: Seat, _: Body<Nothing>) -> Result<Json<Game>> {
    seat.send(Command::Cancel).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"square": 5})))]
pub struct Move {
    #[schema(value_type = Square)]
    square: i64,
    /// The number of moves before this one. With it, a move is safe to send twice.
    #[schema(format = Int64, maximum = 4_294_967_295u32)]
    ply: Option<u32>,
}

/// Take a square
///
/// Against the computer, the answer already holds its reply.
#[utoipa::path(post, path = "/games/{id}/moves", tag = "Playing", security(("token" = [])), params(PathId),
    request_body = Move, responses((status = 200, body = Game), (status = 403), (status = 409), (status = 422)))]
pub async fn play_move(seat: Seat, Body(Move { square, ply }): Body<Move>) -> Result<Json<Game>> {
    seat.send(Command::Move { square, ply }).await
}

/// Give up
#[utoipa::path(post, path = "/games/{id}/resign", tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn resign_game(seat: Seat, _: Body<Nothing>) -> Result<Json<Game>> {
    seat.send(Command::Resign).await
}

/// Win against an opponent who has not moved by `claim_at`
#[utoipa::path(post, path = "/games/{id}/claim", tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn claim_win(seat: Seat, _: Body<Nothing>) -> Result<Json<Game>> {
    seat.send(Command::Claim).await
}

/// Ask to play again
///
/// Once both players have asked, `rematch.game` names the next game. The computer always agrees.
#[utoipa::path(post, path = "/games/{id}/rematch", tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn ask_rematch(
    seat: Seat,
    Extension(client): Extension<Client>,
    _: Body<Nothing>,
) -> Result<Json<Game>> {
    seat.app.limits.spend(Rate::Games, client)?;
    seat.send(Command::Rematch).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Ann"})))]
pub struct QuickMatch {
    /// The caller's name.
    #[schema(value_type = Option<Name>)]
    name: Option<String>,
    /// The classic game unless given. Only equal rules are paired.
    #[schema(value_type = Option<Rules>)]
    rules: Option<Value>,
}

/// Join whoever is waiting, or else host
///
/// The host moves first. A host is skipped once their socket closes, or after 30 s without a request.
/// Asking again gives the caller's own waiting game.
#[utoipa::path(post, path = "/quick-match", tag = "Games", security(("token" = [])),
    request_body = Option<QuickMatch>, responses((status = 200, body = Game), (status = 422)))]
pub async fn quick_match(
    State(app): AppState,
    Extension(client): Extension<Client>,
    guest: GuestId,
    viewer: Viewer,
    Body(body): Body<QuickMatch>,
) -> Result<Json<Game>> {
    let (name, rules) = (body::name(body.name.as_deref())?, body::rules(body.rules.as_ref())?);
    app.limits.spend(Rate::Games, client)?;
    carry_out(&app.clone(), &viewer, async move { app.hall.quick_match(guest, name, rules).await }).await
}

/// Look again for a quick match
///
/// If this game is still waiting in quick match and another host is too, cancels this game and
/// answers with theirs, joined. Otherwise answers with this game.
#[utoipa::path(post, path = "/games/{id}/requeue", tag = "Games", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn requeue_game(Seat { app, guest, viewer, id }: Seat, _: Body<Nothing>) -> Result<Json<Game>> {
    carry_out(&app.clone(), &viewer, async move { app.hall.requeue(&app.hall.enter(id).await?, guest).await })
        .await
}
