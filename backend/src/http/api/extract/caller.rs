//! Who is making a request, and how they see a game or a tournament.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{FromRequestParts, Request, State},
    http::{header::AUTHORIZATION, request::Parts},
    middleware::Next,
    response::Response,
};
use tictactoe_shared::protocol::{ErrorCode, Game, GameList, endpoints::PRESENT_HEADER};

use crate::{
    error::{Error, Result},
    game::HostedGame,
    http::{
        app::{App, AppState, Authenticated},
        base_url::BaseUrl,
        client::ClientInfo,
        rate_limits::Rate,
    },
    id::{Device, GuestId},
    presence::Report,
    time::Moment,
    tournament::TournamentSnapshot,
};

/// Counts the request, and checks its token on every route, whether or not the route needs one.
pub async fn authenticate_request(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    app.limits.spend(Rate::Requests, client)?;
    if let Some(header) = request.headers().get(AUTHORIZATION) {
        let token = match header.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ => {
                return Err(Error::new(
                    ErrorCode::Unauthorized,
                    "the Authorization header must be `Bearer TOKEN`",
                ));
            }
        };
        let caller = app.authenticate(token).await?;
        if caller.is_queued && !request.headers().contains_key(PRESENT_HEADER) {
            app.presence.renew_in_queue(caller.device.guest).await;
        }
        request.extensions_mut().insert(caller);
    }
    Ok(next.run(request).await)
}

impl<S: Sync> FromRequestParts<S> for Authenticated {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let detail = "this needs the header `Authorization: Bearer TOKEN`; POST /guests gives a token";
        parts.extensions.get().copied().ok_or_else(|| Error::new(ErrorCode::Unauthorized, detail))
    }
}

impl<S: Sync> FromRequestParts<S> for Device {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Authenticated::from_request_parts(parts, state).await?.device)
    }
}

impl<S: Sync> FromRequestParts<S> for GuestId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Device::from_request_parts(parts, state).await?.guest)
    }
}

/// Whoever is looking at a game, with or without a token.
#[derive(Clone)]
pub struct Viewer {
    pub guest: Option<GuestId>,
    pub base_url: String,
    pub report: Report,
    app: Arc<App>,
}

impl Viewer {
    pub fn view_game(&self, game: &HostedGame) -> Game {
        self.view_game_at(game, self.app.games.now())
    }

    pub fn view_game_at(&self, game: &HostedGame, now: Moment) -> Game {
        game.view(self.guest, &self.base_url, self.app.games.policy(), now)
    }

    pub fn view_list(&self, games: &[HostedGame], next: Option<String>) -> GameList {
        GameList { games: games.iter().map(|game| self.view_game(game)).collect(), next }
    }

    /// Returns the tournament's JSON.
    pub fn view_tournament(&self, snapshot: &TournamentSnapshot) -> Result<String> {
        snapshot.to_json(self.guest, &self.base_url, self.app.games.now())
    }
}

impl FromRequestParts<Arc<App>> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let BaseUrl(base_url) = BaseUrl::from_request_parts(parts, app).await?;
        let report =
            match parts.headers.get(PRESENT_HEADER).map(|value| value.to_str().unwrap_or_default().parse()) {
                None => Report::Missing,
                Some(Ok(is_present)) => Report::new(is_present, app.games.now()),
                Some(Err(_)) => {
                    return Err(Error::bad_request("the Tictactoe-Present header must be `true` or `false`"));
                }
            };
        Ok(Self {
            report,
            guest: parts.extensions.get::<Authenticated>().map(|caller| caller.device.guest),
            base_url,
            app: app.clone(),
        })
    }
}
