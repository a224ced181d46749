//! Tokens, carrying a guest to another device, and signing out.

use axum::{Extension, Json, extract::State, http::StatusCode};
use tictactoe_shared::protocol::{
    endpoints,
    requests::{Guest, NewGuest, NewTransfer, Profile, SignOut, Transfer},
};

use crate::{
    error::{Error, Result},
    guest::{ForgetGuest, TransferAttempt},
    http::{
        api::extract::{Body, body},
        app::{App, AppState},
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::Device,
};

/// Become a guest
///
/// There are no accounts: whoever holds the token is the guest. It lasts until it is signed out.
#[utoipa::path(post, path = endpoints::CREATE_GUEST.path, tag = "Guests", request_body = Option<NewGuest>,
    responses((status = 201, body = Guest), (status = 404)))]
pub async fn create_guest(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    Body(body): Body<NewGuest>,
) -> Result<(StatusCode, Json<Guest>)> {
    let attempt = body.attempt.map(TransferAttempt::new).transpose()?;
    app.charge_new(Rate::Guests, Kilobytes::of_records(1), client)?;
    let token = match body.transfer {
        Some(code) => app.tokens.redeem_transfer(&code, attempt).await?,
        None => app.tokens.issue().await?,
    };
    Ok((StatusCode::CREATED, Json(Guest { token })))
}

/// Get my id, my name and the number of my other devices
#[utoipa::path(get, path = endpoints::GET_PROFILE.path, tag = "Guests", security(("token" = [])),
    responses((status = 200, body = Profile)))]
pub async fn get_profile(State(app): AppState, device: Device) -> Result<Json<Profile>> {
    Ok(Json(app.store.profile(device).await?))
}

/// Forget me
///
/// Deletes the caller's saves, takes their name out of every game and tournament, and ends all their tokens.
/// They give up any unfinished game, and a tournament that they host finishes. A repeat gets 401 `signed_out`.
#[utoipa::path(delete, path = endpoints::FORGET_GUEST.path, tag = "Guests", security(("token" = [])),
    responses((status = 204)))]
pub async fn forget_guest(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    device: Device,
) -> Result<StatusCode> {
    app.limits.spend(Rate::Forgettings, client)?;
    // In a task of its own, so that it is finished even if the caller hangs up.
    let forgetting = app.tasks.clone().spawn(async move {
        let App { store, tokens, games, game_service, tournaments, .. } = &*app;
        let permit = app.limits.begin_forgetting().await?;
        ForgetGuest { store, tokens, games, game_service, tournaments }.run(device).await?;
        drop(permit);
        store.purge_wal().await;
        Ok(StatusCode::NO_CONTENT)
    });
    forgetting.await.map_err(Error::internal)?
}

/// Sign out this device, or the others
///
/// An ended token gets 401 `signed_out` from then on. Any unused transfer code ends too.
#[utoipa::path(post, path = endpoints::SIGN_OUT.path, tag = "Guests", security(("token" = [])),
    request_body = SignOut, responses((status = 204)))]
pub async fn sign_out(State(app): AppState, device: Device, Body(body): Body<SignOut>) -> Result<StatusCode> {
    // In a task of its own, so that the sockets are notified even if the caller hangs up.
    let signing_out = app.tasks.clone().spawn(async move { app.tokens.sign_out(device, body.devices).await });
    signing_out.await.map_err(Error::internal)?.map(|()| StatusCode::NO_CONTENT)
}

/// Get a code for another device
///
/// Within 10 minutes, `POST /guests` turns the code into a second token for the caller's games and saves.
#[utoipa::path(post, path = endpoints::CREATE_TRANSFER.path, tag = "Guests", security(("token" = [])),
    request_body = Option<NewTransfer>, responses((status = 201, body = Transfer), (status = 422)))]
pub async fn create_transfer(
    State(app): AppState,
    device: Device,
    Body(body): Body<NewTransfer>,
) -> Result<(StatusCode, Json<Transfer>)> {
    // Anyone may be handed the code, so its name too could put typing on another's screen.
    let name = body::name(body.name.as_deref())?.filter(|_| !app.games.policy().generated_names);
    let (code, expires_at) = app.tokens.offer_transfer(device, name).await?;
    Ok((StatusCode::CREATED, Json(Transfer { code: code.into(), expires_at: expires_at.to_string() })))
}
