//! The code that makes another device this guest.

use leptos::prelude::*;
use tictactoe_shared::internal::typed::to_code;

use super::errand::Errand;
use crate::{
    api::{self, tokens},
    browser::{self, storage},
    games::my_name,
    saves::Change,
    text::t,
    widgets::{Button, Look, Prompt},
    words,
};

const ATTEMPT_LENGTH: usize = 32;

#[component]
pub fn ShowCode() -> impl IntoView {
    let (errand, code) = (Errand::new(), RwSignal::new(String::new()));
    let show = move || {
        errand.run(async move {
            code.try_set(words::grouped(&api::transfer_code(my_name()?).await?));
            Ok(())
        });
    };
    view! {
        <section class="panel">
            <h2>{t!(devices_here)}</h2>
            <p>{t!(devices_code_terms)}</p>
            <p class="code" translate="no" aria-live="polite" prop:textContent=code></p>
            <Button look=Look::Primary label=t!(devices_show_code) on_press=show />
        </section>
    }
}

#[component]
pub fn UseCode() -> impl IntoView {
    let (errand, changes) = (Errand::new(), storage::changes());
    // The same for every try, so that one whose answer was lost can be repeated.
    let attempt = browser::random_code(ATTEMPT_LENGTH);
    let redeem = move |typed: String| {
        let (code, attempt) = (to_code(&typed), attempt.clone());
        if code.is_empty() {
            return Err(t!(devices_code_missing));
        }
        errand.run(async move {
            become_guest_of(code, attempt).await?;
            errand.conclude(t!(devices_arrived));
            Ok(())
        });
        Ok(())
    };
    // Repeating it goes round every guest that this browser has been.
    let switch_back = move || {
        errand.run(async move {
            Change::settle_owners().await?;
            if let Some(token) = tokens::earlier().first() {
                tokens::switch_to(token);
                errand.conclude(t!(devices_switched));
            }
            Ok(())
        });
    };
    let has_earlier_guest = move || {
        changes.track();
        !tokens::earlier().is_empty()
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
            <Show when=has_earlier_guest>
                <Button label=t!(devices_switch_back) on_press=switch_back />
            </Show>
        </section>
    }
}

async fn become_guest_of(code: String, attempt: String) -> api::Result<()> {
    Change::settle_owners().await?;
    let token = api::redeem_transfer(code, attempt).await?;
    let name = api::profile(&token).await?.name;
    // A name that was typed here goes with the guest that is set aside. With no such guest it can stay.
    let replaces_name = name.is_some() || tokens::current().is_some();
    tokens::switch_to(&token);
    if replaces_name {
        storage::NAME.set(&name.unwrap_or_default());
    }
    Ok(())
}
