//! Where a host says what their friend will know them as.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name,
    protocol::{Command, Status},
};

use crate::{
    game::my_name,
    online::live_game::{LiveGame, use_live_game},
    platform::storage,
    widgets::NameField,
};

/// Gathers the letters of a quick typist into one request.
const DEBOUNCE_MS: u32 = 300;

#[component]
pub fn HostName() -> impl IntoView {
    let (live, changes, is_sending) = (use_live_game(), storage::changes(), StoredValue::new(false));
    let name = Memo::new(move |_| {
        changes.track();
        my_name().ok()
    });
    let send = move |_: &Option<Option<Name>>, _: Option<&_>, _| {
        if !std::mem::replace(&mut *is_sending.write_value(), true) {
            spawn_local(async move {
                send_latest(live).await;
                is_sending.try_set_value(false);
            });
        }
    };
    Effect::watch(move || name.get(), send, false);
    view! { <NameField /> }
}

/// One request at a time, so that the last name lands last.
async fn send_latest(live: LiveGame) {
    let mut sent = None;
    loop {
        TimeoutFuture::new(DEBOUNCE_MS).await;
        let is_waiting =
            live.game.try_get_untracked().flatten().is_some_and(|game| game.status == Status::Waiting);
        let Some(name) = my_name().ok().filter(|name| is_waiting && sent.as_ref() != Some(name)) else {
            return;
        };
        sent = Some(name.clone());
        live.send_and_wait(Command::SetName(name)).await;
    }
}
