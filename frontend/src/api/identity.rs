//! Which guest the page acts as. A token is asked for only when something needs one.

use leptos::task::spawn_local;
use serde::de::DeserializeOwned;
use tictactoe_shared::protocol::{
    ErrorCode, endpoints,
    requests::{Dependent, NewGuest},
};

use super::{
    error::ApiResult,
    holder,
    http::{ApiCall, HttpRequest, HttpResponse},
    session, tokens,
};
use crate::platform::storage::{FORGETTING, SECOND_GUEST, SELF_PLAYED_GAMES, TOKEN, namespace};

/// The tab knows of its older games already.
const RECENT_GAMES: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum ActingGuest {
    /// Shared by every tab, and the owner of the saves.
    Main,
    /// This tab's own, so that two tabs can play each other.
    Second,
}

impl ActingGuest {
    pub fn in_game(id: &str) -> Self {
        let is_second =
            SECOND_GUEST.get().is_some_and(|words| words.split(' ').skip(1).any(|game| game == id));
        if is_second { Self::Second } else { Self::Main }
    }

    pub fn token(self) -> Option<String> {
        match self {
            Self::Main => tokens::current(),
            Self::Second => SECOND_GUEST.get()?.split(' ').next().map(str::to_owned),
        }
    }

    /// Makes a call that needs a token.
    pub async fn call<Answer: DeserializeOwned>(self, call: ApiCall<Answer>) -> ApiResult<Answer> {
        call.read(&self.send(&call.request).await?)
    }

    /// Reads something that anyone may read.
    pub async fn read_as(self, request: &HttpRequest) -> ApiResult<HttpResponse> {
        match self.token() {
            Some(_) => self.send(request).await,
            None => request.send(None).await,
        }
    }

    async fn send(self, request: &HttpRequest) -> ApiResult<HttpResponse> {
        if let Some(token) = self.token() {
            match send_as(&token, request).await {
                Err(error) if self == Self::Main && error.is(ErrorCode::Unauthorized) => {}
                response => return response,
            }
        }
        request.send(Some(&main_token().await?)).await
    }
}

/// The main guest's token. A browser that has none becomes a new guest.
pub async fn main_token() -> ApiResult<String> {
    session::recover().await?;
    if let Some(token) = tokens::current() {
        return Ok(token);
    }
    let fresh = new_token(&NewGuest::default()).await?;
    // Another request, or another tab, may have got one meanwhile.
    Ok(tokens::current().unwrap_or_else(|| {
        TOKEN.set(&fresh);
        // At once, since this may be the only visit before a purge.
        spawn_local(async { drop(session::update_cookie().await) });
        fresh
    }))
}

/// Makes a call as this guest and no other.
pub async fn call_as<Answer: DeserializeOwned>(token: &str, call: ApiCall<Answer>) -> ApiResult<Answer> {
    call.read(&send_as(token, &call.request).await?)
}

/// As [`call_as`], with the whole response. The browser stops using a token that the server refuses.
pub async fn send_as(token: &str, request: &HttpRequest) -> ApiResult<HttpResponse> {
    request.send(Some(token)).await.inspect_err(|error| {
        // A card's holder must not go on as a new guest. Forget me leaves by itself, once it has erased all.
        let is_holder = !namespace::is_device() && tokens::is_current(token) && FORGETTING.get().is_none();
        if is_holder && error.is_about_token() {
            holder::leave(holder::CARD_ENDED);
        } else if error.is(ErrorCode::SignedOut) {
            tokens::forget(token);
        } else if error.is(ErrorCode::Unauthorized) && tokens::is_current(token) {
            // It may be known again, as after a database is restored.
            tokens::deactivate();
        }
    })
}

pub(super) async fn new_token(guest: &NewGuest) -> ApiResult<String> {
    Ok(ApiCall::new(endpoints::CREATE_GUEST, guest).send_without_token().await?.token)
}

/// Has that token's guest forgotten whenever the main guest is, from any tab or device.
pub async fn add_dependent(token: &str) -> ApiResult<()> {
    ActingGuest::Main
        .call(ApiCall::new(endpoints::ADD_DEPENDENT, &Dependent { token: token.to_owned() }))
        .await
}

/// From now on this tab is a guest of its own in the game `id`.
pub async fn become_second_guest(id: &str) -> ApiResult<()> {
    find_second_seats().await?;
    if SECOND_GUEST.get().is_none() {
        let token = new_token(&NewGuest::default()).await?;
        add_dependent(&token).await?;
        SECOND_GUEST.set(&token);
    }
    record_second_seat(id);
    Ok(())
}

pub fn stop_being_second_guest(id: &str) {
    SECOND_GUEST.set(&SECOND_GUEST.get().unwrap_or_default().replace(&format!(" {id}"), ""));
}

/// Learns in which games this tab's own guest sits, if it has one. A rematch can begin while it looks elsewhere.
pub async fn find_second_seats() -> ApiResult<()> {
    let Some(token) = ActingGuest::Second.token() else { return Ok(()) };
    match call_as(&token, ApiCall::new(endpoints::LIST_GAMES, &()).page(None, RECENT_GAMES)).await {
        Ok(list) => list.games.iter().for_each(|game| record_second_seat(&game.id)),
        Err(error) if error.is_about_token() => SECOND_GUEST.remove(),
        Err(error) => return Err(error),
    }
    Ok(())
}

fn record_second_seat(id: &str) {
    if let Some(words) = SECOND_GUEST.get().filter(|_| ActingGuest::in_game(id) == ActingGuest::Main) {
        SECOND_GUEST.set(&format!("{words} {id}"));
        let mut games = SELF_PLAYED_GAMES.lines();
        games.insert(0, id.to_owned());
        games.truncate(RECENT_GAMES as usize);
        SELF_PLAYED_GAMES.set_lines(&games);
    }
}
