//! Has the server keep this browser's tokens in a cookie, and takes them back once storage has been purged.
//!
//! The cookie is the device's own. Whoever is signed in by card has that card to come back with.

use std::cell::Cell;

use tictactoe_shared::{
    Name,
    protocol::{endpoints, requests::Session},
};

use super::{backoff::Backoff, error::ApiResult, http::ApiCall, tokens};
use crate::{
    game::my_name,
    platform::{
        self,
        storage::{self, NAME, SIGN_OUTS, namespace},
    },
};

thread_local! {
    /// Someone who has never been online has no cookie, and sends nothing.
    static MAY_HAVE_COOKIE: Cell<bool> = Cell::new(platform::had_session());
}

/// Must succeed before a browser with no token takes one, which would replace the cookie.
pub async fn recover() -> ApiResult<()> {
    if !namespace::is_device() || !MAY_HAVE_COOKIE.get() || stored() != Session::default() {
        return Ok(());
    }
    let mut given_up = SIGN_OUTS.lines();
    let Session { token, name, earlier_tokens } =
        ApiCall::new(endpoints::GET_SESSION, &()).send_without_token().await?;
    given_up.extend(SIGN_OUTS.lines());
    // Another tab, or another request, may have been quicker.
    if stored() == Session::default() {
        let is_wanted = |token: &String| !given_up.contains(token);
        tokens::restore(
            token.filter(is_wanted),
            &Vec::from_iter(earlier_tokens.into_iter().filter(is_wanted)),
        );
        if let Some(name) = name.filter(|_| tokens::current().is_some() && NAME.get().is_none()) {
            NAME.set(&name);
        }
    }
    Ok(())
}

/// Makes the cookie match storage. A token that is merely missing from there comes back instead.
pub async fn update_cookie() -> ApiResult<Session> {
    recover().await?;
    let session = stored();
    let has_token = session != Session::default();
    if namespace::is_device() && (has_token || MAY_HAVE_COOKIE.get()) {
        MAY_HAVE_COOKIE.set(true);
        ApiCall::new(endpoints::PUT_SESSION, &session).keepalive().send_without_token().await?;
        MAY_HAVE_COOKIE.set(has_token);
    }
    Ok(session)
}

/// Never returns. The first update renews the cookie.
pub async fn keep_cookie_updated() {
    let mut backoff = Backoff::new();
    loop {
        match update_cookie().await {
            Ok(sent) => storage::until(|| stored() != sent).await,
            Err(_) => backoff.pause().await,
        }
    }
}

fn stored() -> Session {
    let token = tokens::current();
    let name = token.as_ref().and(my_name().ok().flatten().as_ref().map(Name::to_string));
    Session { token, name, earlier_tokens: tokens::earlier() }
}
