//! What is stored about a player, and the way to be forgotten.

use leptos::prelude::*;

use super::{errand::Errand, workshop::bot_token};
use crate::{
    api::{self, guest::Identity, tokens},
    browser::{
        focus,
        storage::{self, BOT_GUEST, SECOND_GUEST},
    },
    notice::use_notices,
    saves::Change,
    text::t,
    widgets::{Button, Line, Sheet},
};

#[component]
pub fn Privacy() -> impl IntoView {
    view! {
        <Sheet title=t!(privacy)>
            <p class="lead">{t!(privacy_lead)}</p>
            <section class="panel">
                <h2>{t!(privacy_server_title)}</h2>
                <p>{t!(privacy_server)}</p>
            </section>
            <section class="panel">
                <h2>{t!(privacy_browser_title)}</h2>
                <p>{t!(privacy_browser)}</p>
            </section>
            <ForgetMe />
            <div class="choices"><a class="button" href="notices.txt">{t!(privacy_licences)}</a></div>
        </Sheet>
    }
}

#[component]
fn ForgetMe() -> impl IntoView {
    let (errand, notices, is_confirming) = (Errand::new(), use_notices(), RwSignal::new(false));
    let terms =
        Memo::new(move |_| Some(if is_confirming.get() { t!(forget_warning) } else { t!(forget_terms) }));
    let set_confirming = move |wanted| {
        is_confirming.try_set(wanted);
        focus::after_render(|| focus::move_into(".forget-me"));
    };
    let forget = move || {
        errand.run(async move {
            forget_me().await?;
            set_confirming(false);
            notices.say(t!(forget_done));
            Ok(())
        });
    };
    let offer = move || view! { <Button label=t!(forget_me) on_press=move || set_confirming(true) /> };
    let has_earlier_guest = storage::watch(|| !tokens::earlier().is_empty());
    view! {
        <section class="forget-me panel">
            <h2>{t!(forget_title)}</h2>
            <p aria-live="polite"><Line message=terms /></p>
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

/// The browser keeps each token until the server has answered, since nothing else can ask again.
async fn forget_me() -> api::Result<()> {
    let main = tokens::current();
    for token in [bot_token(), Identity::Second.token(), main.clone()].iter().flatten() {
        match api::forget_guest(token).await {
            Err(failure) if !failure.is_about_token() => return Err(failure),
            _ => tokens::forget(token),
        }
    }
    for change in Change::waiting().iter().filter(|change| change.owner.is_none() || change.owner == main) {
        Change::discard(&change.id);
    }
    tokens::forget_name();
    BOT_GUEST.remove();
    SECOND_GUEST.remove();
    // An earlier token may have been the same guest's. The refusal removes it, with its name.
    for token in tokens::earlier() {
        let _ = api::profile(&token).await;
    }
    Ok(())
}
