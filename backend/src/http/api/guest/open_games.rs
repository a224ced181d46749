//! A guest's unfinished games as one snapshot, and the long poll for it.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::State,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tictactoe_shared::protocol::{OpenGames, Status, endpoints};
use utoipa::IntoParams;

use crate::{
    error::{Error, Result},
    game::{HostedGame, OpenGamesSubscription},
    http::{
        api::{
            extract::{Params, Viewer},
            game::long_poll,
            token_watch::TokenWatch,
        },
        app::{App, AppState, Authenticated},
        client::ClientInfo,
    },
    presence::Report,
    time::Moment,
};

/// A guest's unfinished games at one moment. Taking it is cheap, and rendering it is not.
pub struct OpenGamesSnapshot {
    pub tag: u64,
    games: Arc<[HostedGame]>,
    now: Moment,
}

impl OpenGamesSnapshot {
    pub fn at(subscription: &mut OpenGamesSubscription, app: &App) -> Self {
        let (games, now, policy) = (subscription.catch_up(), app.games.now(), app.games.policy());
        // These are all that can change what a game looks like.
        let mut hash = Sha256::new_with_prefix([u8::from(policy.generated_names)]);
        for game in games.iter().filter(|game| !game.has_expired(now.expiry_time)) {
            hash.update(game.id().as_str());
            hash.update(game.version().to_le_bytes());
            hash.update(game.turn_ends_at(policy, now).unwrap_or_default().0.to_le_bytes());
        }
        let tag = hash.finalize().iter().take(8).fold(0, |tag, &byte| tag << 8 | u64::from(byte));
        Self { tag, games, now }
    }

    /// This is too slow for the connections' thread.
    pub fn render(&self, viewer: &Viewer) -> OpenGames {
        let games = self.games.iter().filter(|game| !game.has_expired(self.now.expiry_time));
        let (rematch_requests, games) = games
            .map(|game| viewer.view_game_at(game, self.now))
            .partition(|game| game.status == Status::Finished);
        OpenGames { tag: self.tag_text(), games, rematch_requests }
    }

    fn tag_text(&self) -> String {
        format!("{:016x}", self.tag)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AfterTag {
    /// Waits up to 25 s for a `tag` other than this one, then answers anyway.
    after: Option<String>,
}

/// Get my unfinished games, or wait for them to change
///
/// It lists at most 100, and at most 20 requests for a rematch.
#[utoipa::path(get, path = endpoints::GET_OPEN_GAMES.path, tag = "Guests", security(("token" = [])), params(AfterTag),
    responses((status = 200, body = OpenGames,
        headers(("Tictactoe-Time" = String, description = "The server's time as it answers, in RFC 3339.")))))]
pub async fn get_open_games(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    caller: Authenticated,
    viewer: Viewer,
    Params(AfterTag { after }): Params<AfterTag>,
) -> Result<Response> {
    let _permit = after.as_ref().map(|_| app.limits.begin_wait(client)).transpose()?;
    let mut subscription = app.games.open_games().subscribe(caller.device.guest).await?;
    if let Some(after) = after {
        let another_tag =
            wait_for_another_tag(&app, TokenWatch::new(&app, caller), &mut subscription, &after);
        long_poll::within_limit(&app, Report::Missing, another_tag).await.transpose()?;
    }
    let snapshot = OpenGamesSnapshot::at(&mut subscription, &app);
    let answer = app.offload.run(move || Json(snapshot.render(&viewer)).into_response()).await?;
    Ok((app.time_header(), answer).into_response())
}

/// Fails if the token ends meanwhile.
async fn wait_for_another_tag(
    app: &App,
    mut token: TokenWatch,
    subscription: &mut OpenGamesSubscription,
    tag: &str,
) -> Result<()> {
    while OpenGamesSnapshot::at(subscription, app).tag_text() == tag {
        tokio::select! {
            () = subscription.changed() => {}
            () = token.notified() => {}
        }
        if token.is_signed_out(app).await {
            return Err(Error::signed_out());
        }
    }
    Ok(())
}
