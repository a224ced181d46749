//! Shows the code that makes another device this guest, until it is used or has run out.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::{
    api::{self, RequestRunner},
    game::my_name,
    i18n::{self, t},
    platform::{
        close_on_escape,
        focus::{after_render, move_into},
        monotonic_ms,
        task::CancellableTask,
    },
    widgets::{Button, DynamicText, Look},
};

const CODE_LIFETIME_MS: f64 = 10.0 * 60_000.0;
const CHECK_MS: u32 = 2_000;

#[derive(Clone, PartialEq)]
enum CodeState {
    Hidden,
    /// A host's screen may be on a projector.
    Confirming,
    Shown(String),
    Used,
}

#[component]
pub fn ShowCode() -> impl IntoView {
    let (requests, watch, state) =
        (RequestRunner::new(), CancellableTask::new(), RwSignal::new(CodeState::Hidden));
    let is_confirming = move || *state.read() == CodeState::Confirming;
    let set_state = move |next| {
        state.try_set(next);
        after_render(|| move_into(".show-code"));
    };
    let show = move |is_confirmed: bool| {
        requests.run(async move {
            if !is_confirmed && api::hosts_a_tournament().await? {
                set_state(CodeState::Confirming);
                return Ok(());
            }
            let code = api::transfer_code(my_name()?).await?;
            let devices = api::other_devices().await;
            if !state.is_disposed() {
                set_state(CodeState::Shown(i18n::grouped_code(&code)));
                watch.replace(async move { state.set(until_used(devices).await) });
            }
            Ok(())
        });
    };
    let cancel = move || set_state(CodeState::Hidden);
    close_on_escape(is_confirming, cancel);
    let code = move || if let CodeState::Shown(code) = state.get() { code } else { String::new() };
    let warning = Memo::new(move |_| match *state.read() {
        CodeState::Confirming => Some(t!(devices_host_warning)),
        CodeState::Used => Some(t!(devices_code_used, button = t!(sign_out_elsewhere))),
        CodeState::Hidden | CodeState::Shown(_) => None,
    });
    let offer = move || view! { <Button look=Look::Primary label=t!(devices_show_code) on_press=move || show(false) /> };
    view! {
        <section class="show-code panel">
            <h2>{t!(devices_here)}</h2>
            <p>{t!(devices_code_terms)} <strong aria-live="polite"><DynamicText message=warning /></strong></p>
            <p class="code" translate="no" aria-live="polite" prop:textContent=code></p>
            <div class="choices">
                <Show when=is_confirming fallback=offer>
                    <Button label=t!(cancel) on_press=cancel />
                    <Button label=t!(devices_confirm_code) on_press=move || show(true) />
                </Show>
            </div>
        </section>
    }
}

/// The server does not say that a code has been used, but it then counts one more device.
async fn until_used(mut devices: Option<u32>) -> CodeState {
    let expiry = monotonic_ms() + CODE_LIFETIME_MS;
    while monotonic_ms() < expiry {
        TimeoutFuture::new(CHECK_MS).await;
        match (devices, api::other_devices().await) {
            (Some(before), Some(now)) if now > before => return CodeState::Used,
            (_, now) => devices = now.or(devices),
        }
    }
    CodeState::Hidden
}
