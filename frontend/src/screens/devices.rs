//! Carrying a guest's games and saves to another device.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::internal::Route;

use crate::{
    api::{self, guest},
    navigation::use_navigator,
    notice::use_notices,
    text::{Message, t},
    widgets::{Button, Look, Prompt, Sheet},
    words,
};

#[component]
pub fn Devices() -> impl IntoView {
    view! {
        <Sheet title=t!(use_another_device)>
            <p class="lead">{t!(devices_lead)}</p>
            <ShowCode />
            <UseCode />
        </Sheet>
    }
}

#[component]
fn ShowCode() -> impl IntoView {
    let notices = use_notices();
    let code = RwSignal::new(String::new());
    let show = move || {
        spawn_local(async move {
            match api::transfer_code().await {
                Ok(fresh) => _ = code.try_set(words::grouped(&fresh)),
                Err(failure) => notices.refuse(failure),
            }
        });
    };
    view! {
        <section class="panel">
            <h2>{t!(devices_here)}</h2>
            <p>{t!(devices_code_terms)}</p>
            <p class="code" aria-live="polite">{code}</p>
            <Button look=Look::Primary label=t!(devices_show_code) on_press=show />
        </section>
    }
}

#[component]
fn UseCode() -> impl IntoView {
    let (navigator, notices) = (use_navigator(), use_notices());
    let arrive = move |news: Message| {
        navigator.open(Route::Menu);
        notices.say(news);
    };
    let redeem = move |typed: String| {
        spawn_local(async move {
            match api::redeem_transfer(typed).await {
                Ok(()) => arrive(t!(devices_arrived)),
                Err(failure) => notices.refuse(failure),
            }
        });
        Ok(())
    };
    let switch_back = move || {
        guest::switch_to_earlier_guest();
        arrive(t!(devices_switched));
    };
    view! {
        <section class="panel">
            <h2>{t!(devices_there)}</h2>
            <Prompt
                label=t!(devices_code)
                action=t!(devices_use_code)
                placeholder=t!(devices_code_example)
                on_submit=redeem
            />
            <p>{t!(devices_earlier_is_kept)}</p>
            <Show when=guest::has_earlier_guest>
                <Button label=t!(devices_switch_back) on_press=switch_back />
            </Show>
        </section>
    }
}
