//! Tells the host when another device can control the tournament, and offers a card if nothing else could.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::protocol::{Route, Status};

use crate::{
    api::{self, tokens},
    i18n::t,
    tournament::live_tournament::use_live_tournament,
    widgets::{DynamicText, Link, Look},
};

const CHECK_MS: u32 = 10_000;

#[component]
pub fn OtherDevices() -> impl IntoView {
    let (live, count, lacks_card) = (use_live_tournament(), RwSignal::new(0), RwSignal::new(false));
    spawn_local_scoped_with_cancellation(async move {
        loop {
            if let Ok(profile) = api::profile(&tokens::current().unwrap_or_default()).await {
                count.set(profile.other_devices);
                lacks_card.set(!profile.has_card);
            }
            TimeoutFuture::new(CHECK_MS).await;
        }
    });
    let message = Memo::new(move |_| Some(t!(other_devices, count = count.get())));
    view! {
        <Show when=move || count.get() != 0>
            <Link to=Route::Devices class="other-devices"><DynamicText message /></Link>
        </Show>
        <Show when=move || count.get() == 0 && lacks_card.get() && !live.has_status(Status::Playing)>
            <Link to=Route::Devices class=Look::Quiet.class()>{t!(card_get)}</Link>
        </Show>
    }
}
