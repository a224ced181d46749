//! The requests about classes that both their own screens and others make.

use std::collections::HashMap;

use leptos::prelude::{document, window};
use tictactoe_shared::{
    Name,
    protocol::{
        class::{Class, ClassRole, ClassStandings},
        endpoints,
    },
};

use super::{error::ApiResult, http::ApiCall, identity::ActingGuest};
use crate::platform::events::Events;

const POLL_MS: u32 = 3_000;

pub async fn class(id: &str) -> ApiResult<Class> {
    let call = ApiCall::about(id, endpoints::GET_CLASS, &());
    call.read(&ActingGuest::Main.read_as(&call.request).await?)
}

pub async fn standings(id: &str) -> ApiResult<ClassStandings> {
    ActingGuest::Main.call(ApiCall::about(id, endpoints::GET_CLASS_STANDINGS, &())).await
}

/// By their numbers, the pupils' real names that a screen may show. One that is not private may be on a projector.
pub async fn real_names(id: &str, is_private: bool) -> ApiResult<HashMap<u32, Name>> {
    let class = class(id).await?;
    Ok(match class.role {
        ClassRole::Teacher if class.shows_names || is_private => {
            class.pupils.into_iter().map(|pupil| (pupil.number, pupil.name)).collect()
        }
        ClassRole::Pupil if class.shows_names => {
            standings(id).await?.pupils.into_iter().map(|pupil| (pupil.number, pupil.name)).collect()
        }
        _ => HashMap::new(),
    })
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
