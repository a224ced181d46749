//! Creating games, and reading them.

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

use super::{
    body::{self, Body},
    caller::Viewer,
    commands::carry_out,
    lists, long_poll,
    params::{LongPoll, Paging, Params, PathId},
    qr_code, time_control,
};
use crate::{
    error::{Error, Result},
    guest::GuestId,
    hosted::{Beginning, Occupant},
    http::{allowance::Kilobytes, app::AppState, client::Client, limits::Rate},
    store::GameFilter,
};

fn beginning(body: &NewGame) -> Result<Beginning> {
    let Some(save) = &body.save else {
        let start = Start::draw(body.first, body.mark, &mut rand::rng());
        let rules = body::rules(body.rules.as_ref())?;
        let fair_start = body::fair_start(body.fair_start, rules)?.then(|| FairStart::new(rand::random()));
        return Ok(Beginning::new(rules, start, fair_start));
    };
    if body.fair_start == Some(true) {
        return Err(Error::bad_request("a game begins from `save` or from `fair_start`, not from both"));
    }
    if body.rules.is_some() || body.first.is_some() || body.mark.is_some() {
        return Err(Error::bad_request("`save` settles `rules`, `first` and `mark`, so leave those out"));
    }
    let position = Save::from_json(save.json())?.position;
    if position.is_over() {
        return Err(Error::new(
            ErrorCode::InvalidSave,
            "this save's game is already over, so it cannot go on",
        ));
    }
    Ok(position.into())
}

/// Create a game
///
/// It waits for someone to join, unless `computer` takes the other seat.
#[utoipa::path(post, path = endpoints::CREATE_GAME.path, tag = "Games", security(("token" = [])), request_body = Option<NewGame>,
    responses((status = 201, body = Game), (status = 422)))]
pub async fn create_game(
    State(app): AppState,
    Extension(client): Extension<Client>,
    guest: GuestId,
    viewer: Viewer,
    Body(body): Body<NewGame>,
) -> Result<(StatusCode, Json<Game>)> {
    let (name, beginning) = (body::name(body.name.as_deref())?, beginning(&body)?);
    let clock = body.clock.as_ref().map(time_control::read).transpose()?;
    app.admit_new(Rate::Games, Kilobytes::of_games(1, beginning.rules()), client)?;
    let seat = body.seat.unwrap_or(Player::One);
    let mut seats = [
        Some(Occupant { guest: Some(guest), contestant: Contestant::person(seat, name) }),
        body.computer.map(|level| Occupant { guest: None, contestant: Contestant::computer(level) }),
    ];
    seats.swap(0, seat.index());
    let creating = {
        let referee = app.referee.clone();
        async move { referee.create(beginning, seats, clock).await }
    };
    Ok((StatusCode::CREATED, carry_out(&app, &viewer, creating).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filtering {
    /// Leaves the other games out.
    #[param(inline)]
    only: Option<GameFilter>,
}

/// List my games
#[utoipa::path(get, path = endpoints::LIST_GAMES.path, tag = "Games", security(("token" = [])), params(Paging, Filtering),
    responses((status = 200, body = GameList)))]
pub async fn list_games(
    State(app): AppState,
    guest: GuestId,
    viewer: Viewer,
    Params(paging): Params<Paging>,
    Params(Filtering { only }): Params<Filtering>,
) -> Result<Response> {
    let fetch = |span| app.store.games_of(guest, only, span, app.clock.now());
    lists::answer(&app, paging.span()?, fetch, move |games, next| viewer.see_list(&games, next)).await
}

/// Get a game, or wait for it to change
///
/// A player who waits counts as online.
#[utoipa::path(get, path = endpoints::GET_GAME.path, tag = "Games", params(PathId, LongPoll),
    responses((status = 200, body = Game,
        headers(("Tictactoe-Time" = String, description = "The server's time as it answers, in RFC 3339.")))))]
pub async fn get_game(
    State(app): AppState,
    Extension(client): Extension<Client>,
    viewer: Viewer,
    PathId(id): PathId,
    Params(LongPoll { after }): Params<LongPoll>,
) -> Result<impl IntoResponse> {
    let game = match after {
        None => app.read_game(id, viewer.guest).await?,
        Some(after) => {
            let channel = app.hall.enter(id).await?;
            let _counted = app.limits.begin_wait(client)?;
            let player = viewer.guest.and_then(|guest| channel.latest().player_of(guest));
            long_poll::wait(&app, channel, player, after).await?
        }
    };
    Ok((app.time_header(), Json(viewer.see(&game))))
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
    Ok(Json(app.read_game(id, viewer.guest).await?.to_save(viewer.guest, app.hall.policy())))
}

/// Get a game's link as a QR code
#[utoipa::path(get, path = endpoints::GET_INVITE_QR_CODE.path, tag = "Games", params(PathId),
    responses((status = 200, description = "The picture", content_type = "image/svg+xml", body = String)))]
pub async fn get_invite_qr_code(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
) -> Result<impl IntoResponse> {
    qr_code::answer(viewer.see(&*app.read_game(id, viewer.guest).await?).url)
}
