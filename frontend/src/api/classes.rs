//! The requests about classes that both their own screens and others make.

use leptos::prelude::{document, window};
use tictactoe_shared::protocol::{
    class::{Class, ClassStandings},
    endpoints,
};

use super::{
    error::ApiResult,
    http::ApiCall,
    identity::{ActingGuest, call_as},
};
use crate::platform::events::Events;

const POLL_MS: u32 = 3_000;

pub async fn class(id: &str) -> ApiResult<Class> {
    let call = ApiCall::about(id, endpoints::GET_CLASS, &());
    call.read(&ActingGuest::Main.read_as(&call.request).await?)
}

pub async fn has_a_class(token: &str) -> ApiResult<bool> {
    Ok(!call_as(token, ApiCall::new(endpoints::LIST_CLASSES, &())).await?.classes.is_empty())
}

pub async fn standings(id: &str) -> ApiResult<ClassStandings> {
    ActingGuest::Main.call(ApiCall::about(id, endpoints::GET_CLASS_STANDINGS, &())).await
}

/// Waits until it is time to ask for a class again. A hidden tab waits until it is shown.
pub async fn until_next_poll() {
    let mut events = Events::of(&[(&window(), "online"), (&document(), "visibilitychange")]);
    if document().hidden() {
        events.next().await
    } else {
        events.next_within(POLL_MS).await
    };
}
