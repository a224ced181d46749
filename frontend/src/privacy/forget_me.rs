//! The panel that asks before Forget me.

use leptos::prelude::*;
use tictactoe_shared::Name;

use super::forgetting::{ForgetOutcome, forget_me};
use crate::{
    api::{RequestRunner, tokens},
    game::my_name,
    i18n::t,
    navigation::use_navigator,
    notice::use_notices,
    platform::{close_on_escape, focus, storage::SIGN_OUTS},
    widgets::{Button, DynamicText},
};

#[component]
pub fn ForgetMe() -> impl IntoView {
    let (requests, notices, is_confirming) = (RequestRunner::new(), use_notices(), RwSignal::new(false));
    let warning = Memo::new(move |_| is_confirming.get().then(|| t!(forget_warning)));
    let earlier_to_forget = RwSignal::new(Vec::new());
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
        let earlier = earlier_to_forget.get_untracked();
        requests.run(async move {
            let outcome = forget_me(earlier).await?;
            set_confirming(false);
            match outcome {
                ForgetOutcome::Forgotten => notices.show_info(t!(forget_done)),
                ForgetOutcome::NoGuest => notices.show_info(t!(forget_done_here)),
                ForgetOutcome::SignedOut => return Err(t!(forget_signed_out)),
            }
            Ok(())
        });
    };
    let offer = move || view! { <Button label=t!(forget_me) on_press=move || set_confirming(true) /> };
    view! {
        <section class="forget-me panel">
            <h2>{t!(forget_title)}</h2>
            <p>{t!(two_sentences, first = t!(forget_terms), second = t!(forget_classes))}</p>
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
    let label = match name_of(&token) {
        Some(name) => t!(forget_earlier, name),
        None if SIGN_OUTS.lines().contains(&token) => t!(forget_just_signed_out),
        None => t!(forget_earlier_unnamed),
    };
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
