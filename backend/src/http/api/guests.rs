//! Tokens, and carrying a guest to another device.

use axum::{Extension, Json, extract::State, http::StatusCode};
use tictactoe_shared::internal::{
    endpoints,
    requests::{Guest, NewGuest, Nothing, Transfer},
};

use super::body::Body;
use crate::{
    error::Result,
    guest::GuestId,
    http::{app::AppState, client::Client, limits::Rate},
};

/// Become a guest
///
/// There are no accounts: whoever holds the token is the guest. It does not expire.
#[utoipa::path(post, path = endpoints::CREATE_GUEST.path, tag = "Guests", request_body = Option<NewGuest>,
    responses((status = 201, body = Guest), (status = 404)))]
pub async fn create_guest(
    State(app): AppState,
    Extension(client): Extension<Client>,
    Body(body): Body<NewGuest>,
) -> Result<(StatusCode, Json<Guest>)> {
    app.limits.spend(Rate::Guests, client)?;
    let token = match body.transfer {
        Some(code) => app.tokens.redeem_transfer(&code).await?,
        None => app.tokens.issue().await?,
    };
    Ok((StatusCode::CREATED, Json(Guest { token })))
}

/// Get a code for another device
///
/// Within 10 minutes, `POST /guests` turns the code into a second token for the caller's games and saves.
#[utoipa::path(post, path = endpoints::CREATE_TRANSFER.path, tag = "Guests", security(("token" = [])),
    responses((status = 201, body = Transfer)))]
pub async fn create_transfer(
    State(app): AppState,
    guest: GuestId,
    _: Body<Nothing>,
) -> Result<(StatusCode, Json<Transfer>)> {
    let (code, expires_at) = app.tokens.offer_transfer(guest).await?;
    Ok((StatusCode::CREATED, Json(Transfer { code: code.into(), expires_at: expires_at.to_string() })))
}
