//! Has the server forget this browser's guest, and then erases what the browser holds.

use leptos::prelude::*;
use tictactoe_shared::{Name, protocol::ErrorCode};

use super::erasure::erase_browser;
use crate::{
    api::{self, ApiResult, RequestRunner, identity::ActingGuest, session, tokens},
    game::my_name,
    i18n::t,
    navigation::use_navigator,
    notice::use_notices,
    platform::{close_on_escape, focus, storage::SIGN_OUTS},
    widgets::{Button, DynamicText},
    workshop::bot_token,
};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Forgotten,
    /// The browser had no token.
    NoGuest,
    /// The token had ended already, so the server would not act on it.
    SignedOut,
}

#[component]
pub fn ForgetMe() -> impl IntoView {
    let (requests, notices, is_confirming) = (RequestRunner::new(), use_notices(), RwSignal::new(false));
    let warning = Memo::new(move |_| is_confirming.get().then(|| t!(forget_warning)));
    let earlier_to_forget = RwSignal::new(Vec::new());
    // A request whose answer is lost may still have ended the token.
    let may_have_arrived = StoredValue::new(false);
    let set_confirming = move |wanted| {
        let has_my_name = |token: &String| name_of(token).is_some_and(|name| my_name() == Ok(Some(name)));
        earlier_to_forget.try_set(tokens::earlier().into_iter().filter(has_my_name).collect());
        is_confirming.try_set(wanted);
        focus::after_render(|| focus::move_into(".forget-me"));
    };
    close_on_escape(move || is_confirming.get(), move || set_confirming(false));
    // Signing out leads here.
    if use_navigator().fragment() == "forget" {
        set_confirming(true);
    }
    let forget = move || {
        let (was_sent_before, earlier) = (may_have_arrived.get_value(), earlier_to_forget.get_untracked());
        requests.run(async move {
            let outcome =
                forget_me(earlier).await.inspect_err(|_| _ = may_have_arrived.try_set_value(true))?;
            set_confirming(false);
            match outcome {
                Outcome::SignedOut if !was_sent_before => return Err(t!(forget_signed_out)),
                Outcome::NoGuest if !was_sent_before => notices.show_info(t!(forget_done_here)),
                _ => notices.show_info(t!(forget_done)),
            }
            Ok(())
        });
    };
    let offer = move || view! { <Button label=t!(forget_me) on_press=move || set_confirming(true) /> };
    view! {
        <section class="forget-me panel">
            <h2>{t!(forget_title)}</h2>
            <p>{t!(forget_terms)}</p>
            <p>{t!(forget_out_of_reach)} <strong aria-live="polite"><DynamicText message=warning /></strong></p>
            <Show when=move || is_confirming.get()>
                {tokens::earlier().into_iter().chain(SIGN_OUTS.lines()).map(|token| view! { <EarlierGuest token ticked=earlier_to_forget /> }).collect_view()}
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

/// They may be the same person, from before a code was used or a sign-out that is not sent yet, or whoever owns this device.
#[component]
fn EarlierGuest(token: String, ticked: RwSignal<Vec<String>>) -> impl IntoView {
    let label = name_of(&token).map_or_else(|| t!(forget_earlier_unnamed), |name| t!(forget_earlier, name));
    let is_ticked = ticked.read_untracked().contains(&token);
    let set_ticked = move |is_ticked: bool| {
        ticked.write().retain(|other| *other != token);
        ticked.write().extend(is_ticked.then(|| token.clone()));
    };
    view! {
        <label class="tick-box">
            <input type="checkbox" prop:checked=is_ticked on:change:target=move |event| set_ticked(event.target().checked()) />
            <span>{label}</span>
        </label>
    }
}

fn name_of(earlier_token: &str) -> Option<Name> {
    Name::parse(&tokens::earlier_name(earlier_token)?).ok()?
}

/// The browser keeps everything until the server has answered, since nothing else can ask again.
async fn forget_me(earlier: Vec<String>) -> ApiResult<Outcome> {
    session::recover().await?;
    let main = tokens::current();
    // These two are usually the main guest's dependents, but not if an earlier release has made them.
    for token in [bot_token(), ActingGuest::Second.token()].into_iter().flatten().chain(earlier) {
        if !tokens::is_current(&token) {
            forget_guest(&token).await?;
        }
    }
    let outcome = match main {
        Some(token) => forget_guest(&token).await?,
        None => Outcome::NoGuest,
    };
    // An earlier token may have been the same guest's.
    api::check_earlier_tokens().await;
    erase_browser();
    // The cookie's token no longer works, and the next update removes it if this one fails.
    let _ = session::update_cookie().await;
    Ok(outcome)
}

async fn forget_guest(token: &str) -> ApiResult<Outcome> {
    let outcome = match api::forget_guest(token).await {
        Ok(()) => Outcome::Forgotten,
        Err(error) if error.is(ErrorCode::SignedOut) => Outcome::SignedOut,
        Err(error) if error.is(ErrorCode::Unauthorized) => Outcome::NoGuest,
        // Only the answer may have been lost.
        Err(error) => match api::profile(token).await {
            Err(refusal) if refusal.is(ErrorCode::SignedOut) => Outcome::Forgotten,
            _ => return Err(error),
        },
    };
    SIGN_OUTS.update_lines(|waiting| waiting.into_iter().filter(|other| other != token).collect());
    tokens::forget(token);
    Ok(outcome)
}
