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

/// Reports the real names that a screen may show, by generated name, whenever the teacher shows or hides them.
///
/// A screen that is not private may be on a projector.
pub async fn follow_real_names(id: &str, is_private: bool, on_change: impl Fn(HashMap<String, Name>)) {
    let mut were_shown = false;
    loop {
        if let Ok(class) = class(id).await {
            let are_shown = match class.role {
                ClassRole::Teacher => class.shows_names || is_private,
                ClassRole::Pupil => class.shows_names,
                ClassRole::Visitor => return,
            };
            if were_shown && !are_shown {
                were_shown = false;
                on_change(HashMap::new());
            } else if are_shown
                && !were_shown
                && let Ok(table) = standings(id).await
            {
                were_shown = true;
                on_change(
                    table
                        .pupils
                        .into_iter()
                        .map(|pupil| (pupil.generated_name.to_string(), pupil.name))
                        .collect(),
                );
            }
        }
        until_next_poll().await;
    }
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
