//! The requests about a guest and their devices.

use tictactoe_shared::{
    Name,
    protocol::{
        endpoints,
        requests::{Devices, NewGuest, NewTransfer, Profile, SignOut},
    },
};

use super::{
    error::ApiResult,
    http::ApiCall,
    identity::{self, ActingGuest, call_as},
    tokens,
};

/// A code with which another device becomes this guest, under this name.
pub async fn transfer_code(name: Option<Name>) -> ApiResult<String> {
    Ok(ActingGuest::Main.call(ApiCall::new(endpoints::CREATE_TRANSFER, &new_transfer(name))).await?.code)
}

/// A lasting code that does the same. The guest's earlier card ends.
pub async fn new_card(name: Option<Name>) -> ApiResult<String> {
    Ok(ActingGuest::Main.call(ApiCall::new(endpoints::CREATE_CARD, &new_transfer(name))).await?.card)
}

fn new_transfer(name: Option<Name>) -> NewTransfer {
    NewTransfer { name: name.as_ref().map(Name::to_string) }
}

/// Gives a token of the code's or card's guest, and gives it again to a repeat with the same `attempt`.
pub async fn redeem_transfer(code: String, attempt: String) -> ApiResult<String> {
    identity::new_token(&NewGuest { transfer: Some(code), attempt: Some(attempt) }).await
}

pub async fn profile(token: &str) -> ApiResult<Profile> {
    call_as(token, ApiCall::new(endpoints::GET_PROFILE, &())).await
}

/// How many other devices are this guest. `None` if the server does not say.
pub async fn other_devices() -> Option<u32> {
    Some(profile(&tokens::current()?).await.ok()?.other_devices)
}

/// A refusal removes the token from this browser, with its guest's name.
pub async fn check_earlier_tokens() {
    for token in tokens::earlier() {
        let _ = profile(&token).await;
    }
}

pub async fn sign_out(token: &str, devices: Devices) -> ApiResult<()> {
    call_as(token, ApiCall::new(endpoints::SIGN_OUT, &SignOut { devices })).await
}

pub async fn forget_guest(token: &str) -> ApiResult<()> {
    call_as(token, ApiCall::new(endpoints::FORGET_GUEST, &())).await
}
