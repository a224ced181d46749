//! Ending the sharing, on this device or on all the others.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::internal::requests::Devices;

use super::errand::Errand;
use crate::{
    api::{self, tokens},
    browser::{self, focus, storage},
    notice::use_notices,
    saves::Change,
    text::t,
    widgets::{Button, Line},
};

/// This device forgets its token even if the server has not answered by then.
const PATIENCE_MS: u32 = 3_000;

#[component]
pub fn SignOut() -> impl IntoView {
    let changes = storage::changes();
    let has_guest = move || {
        changes.track();
        tokens::current().is_some()
    };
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
    let (errand, notices) = (Errand::new(), use_notices());
    let (other_devices, is_confirming) = (RwSignal::new(None), RwSignal::new(false));
    // Again when the player is asked to confirm, since a code may have been used meanwhile.
    Effect::new(move || {
        if is_confirming.get() || other_devices.get_untracked().is_none() {
            other_devices.set(None);
            spawn_local_scoped_with_cancellation(
                async move { other_devices.set(count_other_devices().await) },
            );
        }
    });
    let terms = Memo::new(move |_| {
        Some(match (is_confirming.get(), other_devices.get()) {
            (false, _) => t!(sign_out_terms),
            (true, Some(0)) => t!(sign_out_loses_all),
            (true, Some(count)) => t!(sign_out_keeps_all, count),
            (true, None) => t!(sign_out_may_lose_all),
        })
    });
    let set_confirming = move |wanted| {
        is_confirming.set(wanted);
        focus::after_render(|| focus::move_into(".sign-out"));
    };
    let here = move || {
        errand.run(async move {
            sign_out_here().await?;
            errand.conclude(t!(signed_out_here));
            Ok(())
        });
    };
    let elsewhere = move || {
        errand.run(async move {
            api::sign_out(&tokens::current().unwrap_or_default(), Devices::Others).await?;
            notices.say(t!(signed_out_elsewhere));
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
        <p aria-live="polite"><Line message=terms /></p>
        <div class="choices">
            <Show when=move || is_confirming.get() fallback=offers>
                <Button label=t!(cancel) on_press=move || set_confirming(false) />
                <Button label=t!(sign_out) on_press=here />
            </Show>
        </div>
    }
}

/// `None` if the server does not say.
///
/// A browser that was given two codes of one guest holds two of its tokens. The earlier one is ended here,
/// or it would count as a device, and would be a way back in after signing out.
async fn count_other_devices() -> Option<u32> {
    let mut mine = api::profile(&tokens::current()?).await.ok()?;
    for token in tokens::earlier() {
        if api::profile(&token).await.is_ok_and(|earlier| earlier.id == mine.id) {
            api::sign_out(&token, Devices::This).await.ok()?;
            tokens::forget(&token);
            mine.other_devices = mine.other_devices.saturating_sub(1);
        }
    }
    Some(mine.other_devices)
}

async fn sign_out_here() -> api::Result<()> {
    Change::settle_owners().await?;
    let Some(token) = tokens::current() else { return Ok(()) };
    // Saves that still wait need the token. They hold its last copy, which goes when they do.
    if !Change::waiting().iter().any(|change| change.owner.as_ref() == Some(&token)) {
        browser::within(PATIENCE_MS, api::sign_out(&token, Devices::This)).await;
    }
    tokens::forget(&token);
    Ok(())
}
