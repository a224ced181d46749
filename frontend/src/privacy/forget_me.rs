//! Has the server forget this browser's guests.

use leptos::prelude::*;

use crate::{
    api::{self, ApiResult, RequestRunner, identity::ActingGuest, tokens},
    i18n::t,
    notice::use_notices,
    platform::{
        close_on_escape, focus,
        storage::{self, BOT_GUEST, SECOND_GUEST},
    },
    saves::SaveChange,
    widgets::{Button, DynamicText},
    workshop::bot_token,
};

#[component]
pub fn ForgetMe() -> impl IntoView {
    let (requests, notices, is_confirming) = (RequestRunner::new(), use_notices(), RwSignal::new(false));
    let warning = Memo::new(move |_| is_confirming.get().then(|| t!(forget_warning)));
    // A request whose answer is lost may still have ended the token.
    let may_have_arrived = StoredValue::new(false);
    let set_confirming = move |wanted| {
        is_confirming.try_set(wanted);
        focus::after_render(|| focus::move_into(".forget-me"));
    };
    close_on_escape(move || is_confirming.get(), move || set_confirming(false));
    let forget = move || {
        requests.run(async move {
            let was_sent_before = may_have_arrived.try_get_value().unwrap_or(false);
            let is_forgotten = forget_me().await.inspect_err(|_| _ = may_have_arrived.try_set_value(true))?;
            set_confirming(false);
            if !is_forgotten && !was_sent_before {
                return Err(t!(forget_nobody));
            }
            notices.show_info(t!(forget_done));
            Ok(())
        });
    };
    let offer = move || view! { <Button label=t!(forget_me) on_press=move || set_confirming(true) /> };
    let has_earlier_guest = storage::watch(|| !tokens::earlier().is_empty());
    view! {
        <section class="forget-me panel">
            <h2>{t!(forget_title)}</h2>
            <p>{t!(forget_terms)} <strong aria-live="polite"><DynamicText message=warning /></strong></p>
            <Show when=has_earlier_guest>
                <p>{t!(forget_earlier_stay)}</p>
            </Show>
            <div class="choices">
                <Show when=move || is_confirming.get() fallback=offer>
                    <Button label=t!(cancel) on_press=move || set_confirming(false) />
                    <Button label=t!(forget_for_good) on_press=forget />
                </Show>
            </div>
        </section>
    }
}

/// Says whether the server has forgotten this browser's guest. It cannot, for a token that has been signed out.
///
/// The browser keeps each token until the server has answered, since nothing else can ask again.
async fn forget_me() -> ApiResult<bool> {
    let (main, mut is_forgotten) = (tokens::current(), false);
    for token in [bot_token(), ActingGuest::Second.token(), main.clone()].iter().flatten() {
        match api::forget_guest(token).await {
            Err(error) if !error.is_about_token() => return Err(error),
            // The player's own token comes last.
            outcome => is_forgotten = outcome.is_ok(),
        }
        tokens::forget(token);
    }
    for change in SaveChange::waiting().iter().filter(|change| change.owner.is_none() || change.owner == main)
    {
        SaveChange::discard(&change.id);
    }
    tokens::forget_name();
    BOT_GUEST.remove();
    SECOND_GUEST.remove();
    // An earlier token may have been the same guest's. The refusal removes it, with its name.
    for token in tokens::earlier() {
        let _ = api::profile(&token).await;
    }
    Ok(is_forgotten)
}
