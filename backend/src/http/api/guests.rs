//! Tokens, and carrying a guest to another device.

use std::time::Duration;

use axum::{Extension, Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use tictactoe_shared::wire::ErrorCode;
use utoipa::ToSchema;

use super::body::{Body, Nothing};
use crate::{
    error::{Error, Result},
    guest::{self, GuestId, SecretHash, TransferCode},
    http::{AppState, client::Client, limits::Rate},
    time::Time,
};

const TRANSFER_LIFETIME: Duration = Duration::from_secs(10 * 60);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct NewGuest {
    /// A code from `POST /transfers`. The new token then stands for that code's guest.
    transfer: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Guest {
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    token: String,
}

#[derive(Serialize, ToSchema)]
pub struct Transfer {
    /// Works once. Read in any letter case, with spaces or hyphens.
    code: String,
    #[schema(format = DateTime)]
    expires_at: String,
}

/// Become a guest
///
/// There are no accounts: whoever holds the token is the guest. It does not expire.
#[utoipa::path(post, path = "/guests", tag = "Guests", request_body = Option<NewGuest>,
    responses((status = 201, body = Guest), (status = 404)))]
pub async fn create_guest(
    State(app): AppState,
    Extension(client): Extension<Client>,
    Body(body): Body<NewGuest>,
) -> Result<(StatusCode, Json<Guest>)> {
    app.limits.spend(Rate::Guests, client)?;
    let (database, token) = (app.hall.store.database(), guest::new_token());
    if let Some(typed) = body.transfer {
        let unknown =
            || Error::new(ErrorCode::NotFound, "this code is mistyped, used or over 10 minutes old");
        let code: TransferCode = typed.parse().map_err(|_| unknown())?;
        if !database
            .redeem_transfer(SecretHash::of(code.as_str()), SecretHash::of(&token), Time::now())
            .await?
        {
            return Err(unknown());
        }
    } else {
        database.insert_guest(SecretHash::of(&token)).await?;
    }
    Ok((StatusCode::CREATED, Json(Guest { token })))
}

/// Get a code for another device
///
/// Within 10 minutes, `POST /guests` turns the code into a second token for the caller's games and saves.
#[utoipa::path(post, path = "/transfers", tag = "Guests", security(("token" = [])),
    responses((status = 201, body = Transfer)))]
pub async fn create_transfer(
    State(app): AppState,
    guest: GuestId,
    _: Body<Nothing>,
) -> Result<(StatusCode, Json<Transfer>)> {
    let (code, expires_at) = (TransferCode::random(), Time::now() + TRANSFER_LIFETIME);
    app.hall.store.database().insert_transfer(guest, SecretHash::of(code.as_str()), expires_at).await?;
    Ok((StatusCode::CREATED, Json(Transfer { code: code.into(), expires_at: expires_at.to_string() })))
}
