//! Ending the sharing, on this device or on all the others.

use leptos::prelude::*;
use tictactoe_shared::protocol::{
    Route,
    requests::{Devices, Profile},
};

use super::{card::CardMaker, duplicate_tokens::sign_out_duplicate_tokens, show_result::use_show_result};
use crate::{
    api::{self, RequestRunner, session, tokens},
    i18n::t,
    navigation::use_navigator,
    notice::use_notices,
    platform::{
        close_on_escape, focus,
        storage::{self, FORGETTING, SIGN_OUTS},
        with_timeout,
    },
    progress,
    saves::{Outbox, SaveChange, use_outbox},
    widgets::{Button, DynamicText},
};

/// How long to wait for the server to end the token, since the tab may be closed straight after.
const TIMEOUT_MS: u32 = 3_000;

#[component]
pub fn SignOut(maker: CardMaker) -> impl IntoView {
    let has_guest = storage::watch(|| tokens::current().is_some());
    view! {
        <Show when=has_guest>
            <section class="sign-out panel">
                <h2>{t!(sign_out_title)}</h2>
                <Choices maker />
            </section>
        </Show>
    }
}

#[component]
fn Choices(maker: CardMaker) -> impl IntoView {
    let (requests, notices, outbox) = (RequestRunner::new(), use_notices(), use_outbox());
    let (navigator, show_result) = (use_navigator(), use_show_result());
    let is_confirming = RwSignal::new(false);
    let count = Action::new_local(move |(): &()| fetch_profile(outbox));
    let (is_counting, fetched) = (count.pending(), count.value());
    // Counting also signs out this browser's duplicate tokens.
    count.dispatch_local(());
    // The number of other devices, and whether there is a card.
    let ways_back = move || {
        let profile = fetched.get().flatten().filter(|_| !is_counting.get());
        profile.map(|profile| (profile.other_devices, profile.has_card))
    };
    let terms = Memo::new(move |_| {
        Some(match (is_confirming.get(), ways_back()) {
            (false, Some((count @ 1.., _))) => {
                t!(two_sentences, first = t!(other_devices, count), second = t!(sign_out_terms))
            }
            (false, _) => t!(sign_out_terms),
            (true, Some((0, false))) => t!(sign_out_loses_all),
            (true, Some((0, true))) => t!(sign_out_needs_card),
            (true, Some((count, _))) => t!(sign_out_keeps_all, count),
            (true, None) => t!(sign_out_may_lose_all),
        })
    });
    // Even with other devices, since one may be long gone, such as a private window.
    let offers_card = move || is_confirming.get() && ways_back().is_none_or(|(_, has_card)| !has_card);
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
                progress::restore_without_guest();
                FORGETTING.remove();
            }
            let ending = async {
                storage::until(|| SIGN_OUTS.get().is_none()).await;
                let _ = session::update_cookie().await;
            };
            with_timeout(TIMEOUT_MS, ending).await;
            let has_ended = SIGN_OUTS.get().is_none();
            show_result(if has_ended { t!(signed_out_here) } else { t!(signed_out_here_only) });
            Ok(())
        });
    };
    let elsewhere = move || {
        requests.run(async move {
            api::sign_out(&tokens::current().unwrap_or_default(), Devices::Others).await?;
            let has_card = fetch_profile(outbox).await.is_some_and(|profile| {
                fetched.try_set(Some(Some(profile.clone())));
                profile.has_card
            });
            let done = t!(signed_out_elsewhere);
            notices.show_info(if has_card {
                t!(two_sentences, first = done, second = t!(card_still_works))
            } else {
                done
            });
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
        <Show when=offers_card>
            <p>{t!(sign_out_alternatives)}</p>
            <div class="choices">
                <Button label=t!(card_get_first) on_press=move || { is_confirming.set(false); maker.begin() } />
                <Button label=t!(forget_me) on_press=move || navigator.open_at(Route::Privacy, "forget") />
            </div>
        </Show>
    }
}

/// `None` if the server does not say.
async fn fetch_profile(outbox: Outbox) -> Option<Profile> {
    let mut mine = api::profile(&tokens::current()?).await.ok()?;
    mine.other_devices = mine.other_devices.saturating_sub(sign_out_duplicate_tokens(outbox, &mine.id).await);
    Some(mine)
}
