//! What someone sees who has opened a class and is not in it.

use leptos::prelude::*;
use tictactoe_shared::{Name, protocol::Route};

use crate::{
    class::{api, card_sheet::CardSheet, live_class::use_live_class, wording::error_message},
    devices::{UseCard, redeem},
    i18n::t,
    platform::storage::namespace,
    shared_device::sign_in,
    widgets::{Look, PageLayout, Prompt},
};

#[component]
pub fn JoinScreen() -> impl IntoView {
    let live = use_live_class();
    // A second try, after signing in has failed, must not add them again.
    let joined = StoredValue::new(None);
    let join = move |typed: String| {
        let name = Name::try_from(typed)?;
        live.run(async move |id| {
            let pupil = match joined.try_get_value().flatten() {
                Some(pupil) => pupil,
                None => api::join(&id, &name).await.map_err(error_message)?,
            };
            joined.try_set_value(Some(pupil.clone()));
            let (token, profile) = redeem(&pupil.card).await?;
            namespace::within(&profile.id, || CardSheet::add_pupils(&id, vec![pupil]));
            sign_in(&token, &profile, &Route::Class(id))
        });
        Ok(())
    };
    let is_open = move || live.read(|class| class.open).unwrap_or_default();
    view! {
        <PageLayout title=live.title()>
            <Show when=is_open fallback=|| view! { <p class="lead">{t!(class_is_closed)}</p> }>
                <section class="panel">
                    <h2>{t!(join_class)}</h2>
                    <p>{t!(join_class_terms)}</p>
                    <Prompt label=t!(your_name) action=t!(join) look=Look::Primary on_submit=join />
                </section>
            </Show>
            <h2>{t!(card_use_title)}</h2>
            <UseCard code=String::new() />
        </PageLayout>
    }
}
