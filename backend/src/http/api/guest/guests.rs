//! Tokens, carrying a guest to another device, and signing out.

use axum::{Extension, Json, extract::State, http::StatusCode};
use tictactoe_shared::{
    Name,
    protocol::{
        endpoints,
        requests::{Card, Dependent, Guest, NewGuest, NewTransfer, Profile, SignOut, Transfer},
    },
};

use crate::{
    error::{Error, Result},
    guest::TransferAttempt,
    http::{
        api::{
            extract::{Body, body},
            forgetting::run_forgetting,
        },
        app::{App, AppState},
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::{Device, GuestId},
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
    // Wrong cards have a limit of their own, so that whoever guesses cannot lock out the school around them.
    match body.transfer.as_deref().and_then(|typed| typed.parse().ok()) {
        Some(card) if app.tokens.is_valid_card(card).await? => {
            app.charge_new(Rate::SignIns, Kilobytes::of_records(1), client)?
        }
        Some(_) => app.limits.spend(Rate::WrongCards, client)?,
        None => app.charge_new(Rate::Guests, Kilobytes::of_records(1), client)?,
    }
    let token = match body.transfer {
        Some(code) => app.tokens.redeem(&code, attempt).await?,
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
/// Deletes the caller's saves and progress, takes their name out of every game, tournament and save, and ends their
/// card and tokens. Their dependents are forgotten too, and the classes that they teach are deleted.
/// They give up any unfinished game, and a tournament that they host finishes. A repeat gets 401 `signed_out`.
#[utoipa::path(delete, path = endpoints::FORGET_GUEST.path, tag = "Guests", security(("token" = [])),
    responses((status = 204)))]
pub async fn forget_guest(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    device: Device,
) -> Result<StatusCode> {
    run_forgetting(app, client, move |app| async move { app.forget_guest().run(device).await }).await
}

/// Sign out this device, or the others
///
/// An ended token gets 401 `signed_out` from then on. Any unused transfer code ends too, but not a card.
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
    let (code, expires_at) = app.tokens.offer_transfer(device, name_to_carry(&app, &body)?).await?;
    Ok((StatusCode::CREATED, Json(Transfer { code: code.into(), expires_at: expires_at.to_string() })))
}

/// Get a card
///
/// `POST /guests` takes it as `transfer`, any number of times. The caller's earlier card ends. Without a `name`, the
/// guest's stays as it is.
#[utoipa::path(post, path = endpoints::CREATE_CARD.path, tag = "Guests", security(("token" = [])),
    request_body = Option<NewTransfer>, responses((status = 201, body = Card), (status = 422)))]
pub async fn create_card(
    State(app): AppState,
    device: Device,
    Body(body): Body<NewTransfer>,
) -> Result<(StatusCode, Json<Card>)> {
    let card = app.tokens.issue_card(device, name_to_carry(&app, &body)?).await?;
    Ok((StatusCode::CREATED, Json(Card { card: card.into() })))
}

/// Anyone may be handed a code or a card, so its name too could put typing on another's screen.
fn name_to_carry(app: &App, body: &NewTransfer) -> Result<Option<Name>> {
    Ok(body::name(body.name.as_deref())?.filter(|_| !app.games.policy().generated_names))
}

/// Have another guest forgotten with me
///
/// Forget me then reaches that guest from any of the caller's devices, unless `token` has been signed out by then.
#[utoipa::path(post, path = endpoints::ADD_DEPENDENT.path, tag = "Guests", security(("token" = [])),
    request_body = Dependent, responses((status = 204), (status = 404)))]
pub async fn add_dependent(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    guest: GuestId,
    Body(body): Body<Dependent>,
) -> Result<StatusCode> {
    app.allowance.spend(Kilobytes::of_records(1), client)?;
    app.tokens.add_dependent(guest, &body.token).await.map(|()| StatusCode::NO_CONTENT)
}
