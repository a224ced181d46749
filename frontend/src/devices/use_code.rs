//! Makes this device the guest whose code or card is typed, pasted or scanned.

use leptos::prelude::*;
use tictactoe_shared::{
    protocol::{ErrorCode, Route, TRANSFER_CODE_LENGTH, requests::Profile},
    typed::to_code,
};

use super::{duplicate_tokens::sign_out_duplicate_tokens, show_result::use_show_result};
use crate::{
    api::{self, RequestRunner, classes, session, tokens},
    i18n::{self, Message, t},
    platform::{
        self,
        storage::{self, NAME, TOKEN, TRANSFER_ATTEMPT, namespace},
    },
    saves::{Outbox, SaveChange, use_outbox},
    shared_device,
    widgets::{Button, Look, Prompt},
};

const ATTEMPT_LENGTH: usize = 32;

/// Asks for a card. It does so even if a link has brought one, since anyone can send such a link.
#[component]
pub fn UseCard(code: String) -> impl IntoView {
    view! {
        <section class="use-code panel">
            <p>{if code.is_empty() { t!(card_scan_or_type) } else { t!(card_use_terms) }}</p>
            <CodeForm value=i18n::grouped_code(&to_code(&code)) look=Look::Primary placeholder=t!(card_example) />
            {tokens::current().filter(|_| namespace::is_device() && !code.is_empty()).map(|_| view! { <p>{t!(card_earlier_is_kept)}</p> })}
        </section>
    }
}

#[component]
fn CodeForm(
    #[prop(optional)] value: String,
    #[prop(optional)] look: Look,
    placeholder: Message,
) -> impl IntoView {
    let (requests, outbox, show_result) = (RequestRunner::new(), use_outbox(), use_show_result());
    let submit = move |typed: String| {
        let code = Route::guest_code_in(&typed).unwrap_or_else(|| to_code(&typed));
        if code.is_empty() {
            return Err(t!(devices_code_missing));
        }
        requests.run(async move {
            let (token, profile) = redeem(&code).await?;
            // A teacher may have borrowed a tablet, and must not become its own guest, whom any child could then be.
            if profile.pupil.is_some()
                || !namespace::is_device()
                || is_card(&code) && classes::has_a_class(&token).await?
            {
                return shared_device::sign_in(&token, &profile, &Route::Home);
            }
            become_guest(&token, profile, outbox).await?;
            show_result(if TOKEN.is_unstored() { t!(devices_for_this_tab) } else { t!(devices_arrived) });
            Ok(())
        });
        Ok(())
    };
    view! {
        <Prompt label=t!(devices_code) action=t!(devices_use_code) placeholder value look on_submit=submit />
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
            <CodeForm placeholder=t!(devices_code_example) />
            <p>{t!(devices_earlier_is_kept)}</p>
            <Show when=has_earlier_guest>
                <Button label=t!(devices_switch_back) on_press=switch_back />
            </Show>
        </section>
    }
}

/// Gives a token of the code's guest, and their profile.
pub async fn redeem(code: &str) -> Result<(String, Profile), Message> {
    session::recover().await?;
    SaveChange::assign_owners().await?;
    let attempt =
        TRANSFER_ATTEMPT.get().unwrap_or_else(|| platform::random_code(ATTEMPT_LENGTH, platform::rng()));
    TRANSFER_ATTEMPT.set(&attempt);
    // Found out before the code is used up.
    if TRANSFER_ATTEMPT.is_unstored() && tokens::current().is_some() && !TOKEN.is_unstored() {
        return Err(t!(devices_no_room));
    }
    let token = api::redeem_transfer(code.to_owned(), attempt).await.map_err(|error| match error {
        _ if is_card(code) && error.is(ErrorCode::NotFound) => t!(error_no_such_card),
        _ if is_card(code) && error.is(ErrorCode::RateLimited) => t!(error_too_many_cards),
        _ => error.into(),
    })?;
    let profile = api::profile(&token).await?;
    TRANSFER_ATTEMPT.remove();
    Ok((token, profile))
}

/// Either a card or a transfer code may have a character too many or too few.
fn is_card(code: &str) -> bool {
    code.len() > TRANSFER_CODE_LENGTH + 1
}

async fn become_guest(token: &str, profile: Profile, outbox: Outbox) -> Result<(), Message> {
    // A name that was typed here goes with the earlier guest. With no such guest it can stay.
    let replaces_name = profile.name.is_some() || tokens::current().is_some();
    switch_to(token)?;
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
