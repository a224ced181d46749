//! Ending the sharing, on this device or on all the others.

use leptos::prelude::*;
use tictactoe_shared::protocol::requests::Devices;

use super::{duplicate_tokens::sign_out_duplicate_tokens, show_result::use_show_result};
use crate::{
    api::{self, RequestRunner, tokens},
    i18n::t,
    notice::use_notices,
    platform::{
        close_on_escape, focus,
        storage::{self, SIGN_OUTS},
        with_timeout,
    },
    saves::{Outbox, SaveChange, use_outbox},
    widgets::{Button, DynamicText},
};

/// How long to wait for the server to end the token, since the tab may be closed straight after.
const TIMEOUT_MS: u32 = 3_000;

#[component]
pub fn SignOut() -> impl IntoView {
    let has_guest = storage::watch(|| tokens::current().is_some());
    view! {
        <Show when=has_guest>
            <section class="sign-out panel">
                <h2>{t!(sign_out_title)}</h2>
                <Choices />
            </section>
        </Show>
    }
}

#[component]
fn Choices() -> impl IntoView {
    let (requests, notices, outbox) = (RequestRunner::new(), use_notices(), use_outbox());
    let show_result = use_show_result();
    let is_confirming = RwSignal::new(false);
    let count = Action::new_local(move |(): &()| count_other_devices(outbox));
    let (is_counting, other_devices) = (count.pending(), count.value());
    // Counting also signs out this browser's duplicate tokens.
    count.dispatch_local(());
    let terms = Memo::new(move |_| {
        Some(match (is_confirming.get(), other_devices.get().flatten().filter(|_| !is_counting.get())) {
            (false, Some(count @ 1..)) => {
                t!(two_sentences, first = t!(other_devices, count), second = t!(sign_out_terms))
            }
            (false, _) => t!(sign_out_terms),
            (true, Some(0)) => t!(sign_out_loses_all),
            (true, Some(count)) => t!(sign_out_keeps_all, count),
            (true, None) => t!(sign_out_may_lose_all),
        })
    });
    let set_confirming = move |wanted| {
        // A code may have been used since the last count.
        if wanted {
            count.dispatch_local(());
        }
        is_confirming.set(wanted);
        focus::after_render(|| focus::move_into(".sign-out"));
    };
    close_on_escape(move || is_confirming.get(), move || set_confirming(false));
    let here = move || {
        requests.run(async move {
            SaveChange::assign_owners().await?;
            if let Some(token) = tokens::current() {
                outbox.sign_out(token);
            }
            let has_ended =
                with_timeout(TIMEOUT_MS, storage::until(|| SIGN_OUTS.get().is_none())).await.is_some();
            show_result(if has_ended { t!(signed_out_here) } else { t!(signed_out_here_only) });
            Ok(())
        });
    };
    let elsewhere = move || {
        requests.run(async move {
            api::sign_out(&tokens::current().unwrap_or_default(), Devices::Others).await?;
            other_devices.try_set(Some(Some(0)));
            notices.show_info(t!(signed_out_elsewhere));
            Ok(())
        });
    };
    let offers = move || {
        view! {
            <Button label=t!(sign_out_here) on_press=move || set_confirming(true) />
            <Button label=t!(sign_out_elsewhere) on_press=elsewhere />
        }
    };
    view! {
        <p aria-live="polite"><DynamicText message=terms /></p>
        <div class="choices">
            <Show when=move || is_confirming.get() fallback=offers>
                <Button label=t!(cancel) on_press=move || set_confirming(false) />
                <Button label=t!(sign_out) on_press=here />
            </Show>
        </div>
    }
}

/// `None` if the server does not say.
async fn count_other_devices(outbox: Outbox) -> Option<u32> {
    let mine = api::profile(&tokens::current()?).await.ok()?;
    Some(mine.other_devices.saturating_sub(sign_out_duplicate_tokens(outbox, &mine.id).await))
}
