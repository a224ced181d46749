//! Makes this device the guest whose code or card is typed, pasted or scanned.

use leptos::prelude::*;
use tictactoe_shared::{
    protocol::{ErrorCode, Route, TRANSFER_CODE_LENGTH},
    typed::to_code,
};

use super::{duplicate_tokens::sign_out_duplicate_tokens, show_result::use_show_result};
use crate::{
    api::{self, RequestRunner, session, tokens},
    i18n::{self, Message, t},
    platform::{
        self,
        storage::{self, NAME, TOKEN, TRANSFER_ATTEMPT},
    },
    saves::{Outbox, SaveChange, use_outbox},
    widgets::{Button, Look, Prompt},
};

const ATTEMPT_LENGTH: usize = 32;

/// The screen that a card's link opens. It asks first, since anyone can send such a link.
#[component]
pub fn UseCard(code: String) -> impl IntoView {
    view! {
        <section class="use-code panel">
            <p>{t!(card_use_terms)}</p>
            <CodeForm value=i18n::grouped_code(&to_code(&code)) look=Look::Primary />
            {tokens::current().map(|_| view! { <p>{t!(card_earlier_is_kept)}</p> })}
        </section>
    }
}

#[component]
fn CodeForm(#[prop(optional)] value: String, #[prop(optional)] look: Look) -> impl IntoView {
    let (requests, outbox, show_result) = (RequestRunner::new(), use_outbox(), use_show_result());
    let redeem = move |typed: String| {
        let code = Route::guest_code_in(&typed).unwrap_or_else(|| to_code(&typed));
        if code.is_empty() {
            return Err(t!(devices_code_missing));
        }
        requests.run(async move {
            become_guest_of(code, outbox).await?;
            show_result(if TOKEN.is_unstored() { t!(devices_for_this_tab) } else { t!(devices_arrived) });
            Ok(())
        });
        Ok(())
    };
    view! {
        <Prompt label=t!(devices_code) action=t!(devices_use_code) placeholder=t!(devices_code_example) value look on_submit=redeem />
    }
}

#[component]
pub fn UseCode() -> impl IntoView {
    let (requests, show_result) = (RequestRunner::new(), use_show_result());
    // Repeating it goes round every guest that this browser has been.
    let switch_back = move || {
        requests.run(async move {
            SaveChange::assign_owners().await?;
            if let Some(token) = tokens::earlier().first() {
                switch_to(token)?;
                show_result(t!(devices_switched));
            }
            Ok(())
        });
    };
    let has_earlier_guest = storage::watch(|| !tokens::earlier().is_empty());
    view! {
        <section class="use-code panel">
            <h2>{t!(devices_there)}</h2>
            <CodeForm />
            <p>{t!(devices_earlier_is_kept)}</p>
            <Show when=has_earlier_guest>
                <Button label=t!(devices_switch_back) on_press=switch_back />
            </Show>
        </section>
    }
}

async fn become_guest_of(code: String, outbox: Outbox) -> Result<(), Message> {
    session::recover().await?;
    SaveChange::assign_owners().await?;
    let attempt =
        TRANSFER_ATTEMPT.get().unwrap_or_else(|| platform::random_code(ATTEMPT_LENGTH, platform::rng()));
    TRANSFER_ATTEMPT.set(&attempt);
    // Found out before the code is used up.
    if TRANSFER_ATTEMPT.is_unstored() && tokens::current().is_some() && !TOKEN.is_unstored() {
        return Err(t!(devices_no_room));
    }
    // Either may have a character too many or too few.
    let is_card = code.len() > TRANSFER_CODE_LENGTH + 1;
    let token = api::redeem_transfer(code, attempt).await.map_err(|error| {
        if is_card && error.is(ErrorCode::NotFound) { t!(error_no_such_card) } else { error.into() }
    })?;
    let profile = api::profile(&token).await?;
    // A name that was typed here goes with the earlier guest. With no such guest it can stay.
    let replaces_name = profile.name.is_some() || tokens::current().is_some();
    switch_to(&token)?;
    TRANSFER_ATTEMPT.remove();
    if replaces_name {
        NAME.set(&profile.name.unwrap_or_default());
    }
    sign_out_duplicate_tokens(outbox, &profile.id).await;
    // The watcher of online games tries again if this fails.
    let _ = session::update_cookie().await;
    Ok(())
}

fn switch_to(token: &str) -> Result<(), Message> {
    if tokens::switch_to(token) { Ok(()) } else { Err(t!(devices_no_room)) }
}
