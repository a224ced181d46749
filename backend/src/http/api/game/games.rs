//! Creating games, and reading them.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use tictactoe_shared::{
    Contestant, FairStart, Player, Save, Start,
    protocol::{ErrorCode, Game, GameList, endpoints, requests::NewGame},
};
use utoipa::IntoParams;

use super::{commands::run_detached, long_poll};
use crate::{
    error::{Error, Result},
    game::{GameFilter, HostedGame, InitialPosition, Occupant},
    http::{
        api::{
            extract::{Body, LongPoll, Paging, Params, PathId, Viewer, body, time_control},
            lists, qr_code,
        },
        app::{App, AppState},
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::{GuestId, Id},
};

async fn read_game(app: &App, id: Id, viewer: &Viewer) -> Result<Arc<HostedGame>> {
    let game = app.games.open(id).await?.latest();
    app.record_request(&game, viewer.guest, viewer.report).await;
    Ok(game)
}

fn read_position(body: &NewGame) -> Result<InitialPosition> {
    let Some(save) = &body.save else {
        let start = Start::draw(body.first, body.mark, &mut rand::rng());
        let rules = body::rules(body.rules.as_ref())?;
        let fair_start = body::fair_start(body.fair_start, rules)?.then(|| FairStart::new(rand::random()));
        return Ok(InitialPosition::new(rules, start, fair_start));
    };
    if body.fair_start == Some(true) {
        return Err(Error::bad_request("a game begins from `save` or from `fair_start`, not from both"));
    }
    if body.rules.is_some() || body.first.is_some() || body.mark.is_some() {
        return Err(Error::bad_request("`save` settles `rules`, `first` and `mark`, so leave those out"));
    }
    let save = Save::from_json(save.json())?;
    if save.is_over() {
        return Err(Error::new(
            ErrorCode::InvalidSave,
            "this save's game is already over, so it cannot go on",
        ));
    }
    Ok(save.position.into())
}

/// Create a game
///
/// It waits for someone to join, unless `computer` takes the other seat.
#[utoipa::path(post, path = endpoints::CREATE_GAME.path, tag = "Games", security(("token" = [])), request_body = Option<NewGame>,
    responses((status = 201, body = Game), (status = 422)))]
pub async fn create_game(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    guest: GuestId,
    viewer: Viewer,
    Body(body): Body<NewGame>,
) -> Result<(StatusCode, Json<Game>)> {
    let (name, initial_position) = (body::name(body.name.as_deref())?, read_position(&body)?);
    let clock = body.clock.as_ref().map(time_control::read).transpose()?;
    app.charge_new(Rate::Games, Kilobytes::of_games(1, initial_position.rules()), client)?;
    let seat = body.seat.unwrap_or(Player::One);
    let mut seats = [
        Some(Occupant { guest: Some(guest), contestant: Contestant::person(seat, name) }),
        body.computer.map(|level| Occupant { guest: None, contestant: Contestant::computer(level) }),
    ];
    seats.swap(0, seat.index());
    let creating = {
        let game_service = app.game_service.clone();
        async move { game_service.create(initial_position, seats, clock).await }
    };
    Ok((StatusCode::CREATED, run_detached(&app, &viewer, creating).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GameListQuery {
    /// Leaves the other games out.
    #[param(inline)]
    only: Option<GameFilter>,
}

/// List my games
#[utoipa::path(get, path = endpoints::LIST_GAMES.path, tag = "Games", security(("token" = [])), params(Paging, GameListQuery),
    responses((status = 200, body = GameList)))]
pub async fn list_games(
    State(app): AppState,
    guest: GuestId,
    viewer: Viewer,
    Params(paging): Params<Paging>,
    Params(GameListQuery { only }): Params<GameListQuery>,
) -> Result<Response> {
    let fetch = |range| app.store.games_of(guest, only, range, app.clock.expiry_time());
    lists::respond(&app, paging.range()?, fetch, move |games, next| viewer.view_list(&games, next)).await
}

/// Get a game, or wait for it to change
///
/// A player who waits counts as online.
#[utoipa::path(get, path = endpoints::GET_GAME.path, tag = "Games", params(PathId, LongPoll),
    responses((status = 200, body = Game,
        headers(("Tictactoe-Time" = String, description = "The server's time as it answers, in RFC 3339.")))))]
pub async fn get_game(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    viewer: Viewer,
    PathId(id): PathId,
    Params(LongPoll { after }): Params<LongPoll>,
) -> Result<impl IntoResponse> {
    let game = match after {
        None => read_game(&app, id, &viewer).await?,
        Some(after) => {
            let channel = app.games.open(id).await?;
            let _permit = app.limits.begin_wait(client)?;
            long_poll::wait(&app, channel, &viewer, after).await?
        }
    };
    Ok((app.time_header(), Json(viewer.view_game(&game))))
}

/// Get a game's position as a save
///
/// It has `you` if the caller has a seat.
#[utoipa::path(get, path = endpoints::GET_GAME_AS_SAVE.path, tag = "Games", params(PathId), responses((status = 200, body = Save)))]
pub async fn get_game_as_save(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
) -> Result<Json<Save>> {
    Ok(Json(read_game(&app, id, &viewer).await?.to_save(viewer.guest, app.games.policy())))
}

/// Get a game's link as a QR code
#[utoipa::path(get, path = endpoints::GET_INVITE_QR_CODE.path, tag = "Games", params(PathId),
    responses((status = 200, description = "The picture", content_type = "image/svg+xml", body = String)))]
pub async fn get_invite_qr_code(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
) -> Result<impl IntoResponse> {
    qr_code::respond(viewer.view_game(&*read_game(&app, id, &viewer).await?).url)
}
