//! The routes that change a game.

use std::sync::Arc;

use axum::{Extension, Json, extract::FromRequestParts, http::request::Parts};
use tictactoe_shared::protocol::{
    Command, Game, endpoints,
    requests::{Join, Move, NewClock, NewName, NewReaction, Nothing},
};

use super::arrival::Arrival;
use crate::{
    error::{Error, Result},
    game::HostedGame,
    http::{
        api::extract::{Body, PathId, Viewer, body, time_control},
        app::App,
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::{Device, Id},
};

/// A guest, and the game that their request names.
pub struct GuestAtGame {
    app: Arc<App>,
    device: Device,
    viewer: Viewer,
    id: Id,
    arrival: Option<Arrival>,
}

impl FromRequestParts<Arc<App>> for GuestAtGame {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Ok(Self {
            app: app.clone(),
            device: Device::from_request_parts(parts, app).await?,
            viewer: Viewer::from_request_parts(parts, app).await?,
            id: PathId::from_request_parts(parts, app).await?.0,
            arrival: parts.extensions.get().copied(),
        })
    }
}

impl GuestAtGame {
    pub async fn send(self, command: Command) -> Result<Json<Game>> {
        let Self { app, device, viewer, id, arrival } = self;
        let (Arrival(arrived), report) =
            (arrival.unwrap_or_else(|| Arrival(app.games.now().play_time())), viewer.report);
        run_detached(&app.clone(), &viewer, async move {
            let channel = app.games.open(id).await?;
            let applied = app.game_service.apply_as_of(arrived, &channel, device, &command).await;
            app.record_request(&channel.latest(), Some(device.guest), report).await;
            applied
        })
        .await
    }
}

/// Runs a change in a task of its own, so that a caller who hangs up cannot keep a commit from being published.
pub async fn run_detached(
    app: &App,
    viewer: &Viewer,
    change: impl Future<Output = Result<Arc<HostedGame>>> + Send + 'static,
) -> Result<Json<Game>> {
    let game = app.tasks.spawn(change).await.map_err(Error::internal)??;
    Ok(Json(viewer.view_game(&game)))
}

/// Take the free seat
///
/// A guest who already has a seat keeps it, and nothing changes.
#[utoipa::path(post, path = endpoints::JOIN_GAME.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = Option<Join>, responses((status = 200, body = Game), (status = 409), (status = 422)))]
pub async fn join_game(caller: GuestAtGame, Body(body): Body<Join>) -> Result<Json<Game>> {
    caller.send(Command::Join { name: body::name(body.name.as_deref())? }).await
}

/// Call off a game that is still waiting
#[utoipa::path(post, path = endpoints::CANCEL_GAME.path, tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn cancel_game(caller: GuestAtGame, _: Body<Nothing>) -> Result<Json<Game>> {
    caller.send(Command::Cancel).await
}

/// Change the clock of an invite that is still waiting
#[utoipa::path(put, path = endpoints::SET_CLOCK.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = NewClock, responses((status = 200, body = Game), (status = 403), (status = 409), (status = 422)))]
pub async fn set_clock(caller: GuestAtGame, Body(body): Body<NewClock>) -> Result<Json<Game>> {
    caller.send(Command::SetClock(time_control::read(&body.clock)?)).await
}

/// Change your name in an invite that is still waiting
#[utoipa::path(put, path = endpoints::SET_NAME.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = Option<NewName>, responses((status = 200, body = Game), (status = 403), (status = 409), (status = 422)))]
pub async fn set_name(caller: GuestAtGame, Body(body): Body<NewName>) -> Result<Json<Game>> {
    caller.send(Command::SetName(body::name(body.name.as_deref())?)).await
}

/// Take a square
///
/// Against the computer, the answer already holds its reply.
#[utoipa::path(post, path = endpoints::PLAY_MOVE.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = Move, responses((status = 200, body = Game), (status = 403), (status = 409), (status = 422)))]
pub async fn play_move(
    caller: GuestAtGame,
    Body(Move { square, ply, takebacks }): Body<Move>,
) -> Result<Json<Game>> {
    caller.send(Command::Move { square, ply, takebacks }).await
}

/// Give up
#[utoipa::path(post, path = endpoints::RESIGN_GAME.path, tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn resign_game(caller: GuestAtGame, _: Body<Nothing>) -> Result<Json<Game>> {
    caller.send(Command::Resign).await
}

/// Win against an opponent who has not moved by `claim_at`
#[utoipa::path(post, path = endpoints::CLAIM_WIN.path, tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn claim_win(caller: GuestAtGame, _: Body<Nothing>) -> Result<Json<Game>> {
    caller.send(Command::Claim).await
}

/// Ask to play again
///
/// Once both players have asked, `rematch.game` names the next game. The computer always agrees.
/// The request lapses 2 s after the caller stops being present at this game.
#[utoipa::path(post, path = endpoints::ASK_REMATCH.path, tag = "Playing", security(("token" = [])), params(PathId),
    responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn ask_rematch(
    caller: GuestAtGame,
    Extension(client): Extension<ClientInfo>,
    _: Body<Nothing>,
) -> Result<Json<Game>> {
    let game = caller.app.games.open(caller.id).await?.latest();
    caller.app.charge_new(Rate::Games, Kilobytes::of_games(1, game.position().rules()), client)?;
    caller.app.prepare_rematch(&game, caller.device.guest, caller.viewer.report).await?;
    caller.send(Command::Rematch).await
}

/// Send the other player a reaction
///
/// Each kind is sent once in a game, and a repeat changes nothing.
#[utoipa::path(post, path = endpoints::REACT.path, tag = "Playing", security(("token" = [])), params(PathId),
    request_body = NewReaction, responses((status = 200, body = Game), (status = 403), (status = 409)))]
pub async fn react(caller: GuestAtGame, Body(NewReaction { kind }): Body<NewReaction>) -> Result<Json<Game>> {
    caller.send(Command::React(kind)).await
}
