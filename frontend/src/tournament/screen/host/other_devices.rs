//! Tells the host when another device can control the tournament, as one can after using a transfer code.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::protocol::Route;

use crate::{
    api,
    i18n::t,
    widgets::{DynamicText, Link},
};

const CHECK_MS: u32 = 10_000;

#[component]
pub fn OtherDevices() -> impl IntoView {
    let count = RwSignal::new(0);
    spawn_local_scoped_with_cancellation(async move {
        loop {
            api::other_devices().await.inspect(|&now| count.set(now));
            TimeoutFuture::new(CHECK_MS).await;
        }
    });
    let message = Memo::new(move |_| Some(t!(other_devices, count = count.get())));
    view! {
        <Show when=move || count.get() != 0>
            <Link to=Route::Devices class="other-devices"><DynamicText message /></Link>
        </Show>
    }
}
