//! Has the server forget this browser's guest, and then erases what the browser holds.

use tictactoe_shared::protocol::ErrorCode;

use super::erasure::erase_browser;
use crate::{
    api::{self, ApiResult, holder, identity::ActingGuest, session, tokens},
    platform::storage::{FORGETTING, SIGN_OUTS, namespace},
    workshop::bot_token,
};

#[derive(Clone, Copy, PartialEq)]
pub enum ForgetOutcome {
    Forgotten,
    /// The browser had no token.
    NoGuest,
    /// The token had ended already, so the server would not act on it.
    SignedOut,
}

/// The browser keeps everything until the server has answered, since nothing else can ask again.
pub async fn forget_me(earlier: Vec<String>) -> ApiResult<ForgetOutcome> {
    session::recover().await?;
    // These two are usually the main guest's dependents, but not if an earlier release has made them.
    for token in [bot_token(), ActingGuest::Second.token()].into_iter().flatten().chain(earlier) {
        if !tokens::is_current(&token) {
            forget_guest(&token).await?;
        }
    }
    let asked_before = FORGETTING.get();
    let outcome = match tokens::current().or(asked_before.clone()) {
        Some(token) => {
            FORGETTING.set(&token);
            match forget_guest(&token).await? {
                ForgetOutcome::SignedOut if asked_before == Some(token) => ForgetOutcome::Forgotten,
                outcome => outcome,
            }
        }
        None => ForgetOutcome::NoGuest,
    };
    erase().await;
    Ok(outcome)
}

/// For a page that was closed with no answer. Says whether the server had forgotten the guest.
pub async fn finish_forgetting() -> bool {
    let Some(token) = FORGETTING.get() else { return false };
    match api::profile(&token).await {
        // What a new guest has done here since is not to be erased unasked.
        Err(error) if error.is(ErrorCode::SignedOut) && tokens::current().is_none() => {
            erase().await;
            return true;
        }
        Err(error) if error.is_retryable() => {}
        _ => FORGETTING.remove(),
    }
    false
}

async fn erase() {
    // An earlier token may have been the same guest's.
    api::check_earlier_tokens().await;
    erase_browser();
    if !namespace::is_device() {
        return holder::leave(holder::FORGOTTEN);
    }
    // The cookie's token no longer works, and the next update removes it if this one fails.
    let _ = session::update_cookie().await;
}

async fn forget_guest(token: &str) -> ApiResult<ForgetOutcome> {
    let outcome = match api::forget_guest(token).await {
        Ok(()) => ForgetOutcome::Forgotten,
        Err(error) if error.is(ErrorCode::SignedOut) => ForgetOutcome::SignedOut,
        Err(error) if error.is(ErrorCode::Unauthorized) => ForgetOutcome::NoGuest,
        // Only the answer may have been lost.
        Err(error) => match api::profile(token).await {
            Err(refusal) if refusal.is(ErrorCode::SignedOut) => ForgetOutcome::Forgotten,
            _ => return Err(error),
        },
    };
    SIGN_OUTS.update_lines(|waiting| waiting.into_iter().filter(|other| other != token).collect());
    tokens::forget(token);
    Ok(outcome)
}
