//! What is stored about a player, and Forget me.

mod erasure;
mod forget_me;
mod forgetting;

use leptos::prelude::*;

use self::forget_me::ForgetMe;
pub use self::{erasure::restart_when_outdated, forgetting::finish_forgetting};
use crate::{i18n::t, widgets::PageLayout};

#[component]
pub fn Privacy() -> impl IntoView {
    view! {
        <PageLayout title=t!(privacy)>
            <p class="lead">{t!(privacy_lead)}</p>
            <section class="panel">
                <h2>{t!(privacy_server_title)}</h2>
                <p>{t!(privacy_server)}</p>
                <p>{t!(privacy_classes)}</p>
            </section>
            <section class="panel">
                <h2>{t!(privacy_browser_title)}</h2>
                <p>{t!(privacy_browser)}</p>
            </section>
            <ForgetMe />
            <div class="choices"><a class="button" href="notices.txt">{t!(privacy_licences)}</a></div>
        </PageLayout>
    }
}
