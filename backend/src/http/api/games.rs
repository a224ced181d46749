//! Creating games, and reading them.

use std::time::Duration;

use axum::{
    Extension, Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use fast_qr::{ECL, QRBuilder, convert::svg::SvgBuilder};
use serde::Deserialize;
use serde_json::Value;
use tictactoe_shared::{
    Contestant, Level, Mark, Name, Player, Position, Rules, Save, Start,
    wire::{ErrorCode, Game, GameList},
};
use utoipa::{IntoParams, ToSchema};

use super::{
    body::{self, Body},
    caller::Viewer,
    params::{Paging, Params, PathId},
};
use crate::{
    error::{Error, Result},
    guest::GuestId,
    hosted::{HostedGame, Occupant},
    http::{AppState, client::Client, limits::Rate},
    time::Time,
};

/// Shorter than the 30 s after which proxies start to give up.
const LONG_POLL: Duration = Duration::from_secs(25);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Ann", "computer": "casual"})))]
pub struct NewGame {
    /// The caller's name.
    #[schema(value_type = Option<Name>)]
    name: Option<String>,
    /// The classic game unless given.
    #[schema(value_type = Option<Rules>)]
    rules: Option<Value>,
    /// Who moves first. Drawn at random unless given.
    first: Option<Player>,
    /// Player 1's mark. Drawn at random unless given.
    mark: Option<Mark>,
    /// Seats the computer opposite the caller.
    computer: Option<Level>,
    /// An unfinished position to start from. Excludes `rules`, `first` and `mark`.
    #[schema(value_type = Option<Save>)]
    save: Option<Value>,
    /// The caller's seat: 1 unless given.
    seat: Option<Player>,
}

impl NewGame {
    fn position(&self) -> Result<Position> {
        let Some(save) = &self.save else {
            let start = Start::draw(self.first, self.mark, &mut rand::rng());
            return Ok(Position::new(body::rules(self.rules.as_ref())?, start));
        };
        if self.rules.is_some() || self.first.is_some() || self.mark.is_some() {
            return Err(Error::bad_request("`save` settles `rules`, `first` and `mark`, so leave those out"));
        }
        let position = Save::from_json(save)?.position;
        if position.is_over() {
            return Err(Error::new(
                ErrorCode::InvalidSave,
                "this save's game is already over, so it cannot go on",
            ));
        }
        Ok(position)
    }
}

/// Create a game
///
/// It waits for someone to join, unless `computer` takes the other seat.
#[utoipa::path(post, path = "/games", tag = "Games", security(("token" = [])), request_body = Option<NewGame>,
    responses((status = 201, body = Game), (status = 422)))]
pub async fn create_game(
    State(app): AppState,
    Extension(client): Extension<Client>,
    guest: GuestId,
    viewer: Viewer,
    Body(body): Body<NewGame>,
) -> Result<(StatusCode, Json<Game>)> {
    let (name, position) = (body::name(body.name.as_deref())?, body.position()?);
    app.limits.spend(Rate::Games, client)?;
    let seat = body.seat.unwrap_or(Player::One);
    let mut seats = [
        Some(Occupant { guest: Some(guest), contestant: Contestant::person(seat, name) }),
        body.computer.map(|level| Occupant { guest: None, contestant: Contestant::computer(level) }),
    ];
    seats.swap(0, seat.index());
    let game =
        app.hall.create(|id| HostedGame::new(id, position.clone(), seats.clone(), Time::now())).await?;
    Ok((StatusCode::CREATED, Json(viewer.see(&game))))
}

/// List my games
#[utoipa::path(get, path = "/games", tag = "Games", security(("token" = [])), params(Paging),
    responses((status = 200, body = GameList)))]
pub async fn list_games(
    State(app): AppState,
    guest: GuestId,
    viewer: Viewer,
    Params(paging): Params<Paging>,
) -> Result<Json<GameList>> {
    let listing = app.hall.store.games_of(guest, paging.page()?).await?;
    let games = listing.items.iter().map(|game| viewer.see(game)).collect();
    Ok(Json(GameList { games, next: listing.next.map(|serial| serial.to_string()) }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Waits up to 25 s for a `version` above this one, then answers anyway.
    #[param(format = Int64, maximum = 4_294_967_295u32)]
    after: Option<u32>,
}

/// Get a game, or wait for it to change
#[utoipa::path(get, path = "/games/{id}", tag = "Games", params(PathId, Wait), responses((status = 200, body = Game)))]
pub async fn get_game(
    State(app): AppState,
    Extension(client): Extension<Client>,
    viewer: Viewer,
    PathId(id): PathId,
    Params(Wait { after }): Params<Wait>,
) -> Result<Json<Game>> {
    let room = app.hall.enter(id).await?;
    if let Some(after) = after {
        let _counted = app.limits.begin_wait(client)?;
        let mut news = room.subscribe();
        let newer = async { news.wait_for(|snapshot| snapshot.game.version() > after).await.is_ok() };
        app.stopping.run_until_cancelled(tokio::time::timeout(LONG_POLL, newer)).await;
    }
    Ok(Json(viewer.see(&room.game())))
}

/// Get a game's position as a save
#[utoipa::path(get, path = "/games/{id}/save", tag = "Games", params(PathId), responses((status = 200, body = Save)))]
pub async fn get_game_as_save(State(app): AppState, PathId(id): PathId) -> Result<Json<Save>> {
    Ok(Json(app.hall.read(id).await?.to_save()))
}

/// Get a game's link as a QR code
#[utoipa::path(get, path = "/games/{id}/qr.svg", tag = "Games", params(PathId),
    responses((status = 200, description = "The picture", content_type = "image/svg+xml", body = String)))]
pub async fn get_invite_qr_code(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
) -> Result<impl IntoResponse> {
    let url = viewer.see(&app.hall.read(id).await?).url;
    let code = QRBuilder::new(url).ecl(ECL::M).build().map_err(Error::internal)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], SvgBuilder::default().to_str(&code)))
}
