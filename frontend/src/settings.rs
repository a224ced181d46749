//! Language, sound, devices and privacy.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    i18n::t,
    platform::{locale, sound::use_speaker},
    widgets::{LanguageChoice, PageLayout, ScreenLink, TickBox},
};

#[component]
pub fn Settings() -> impl IntoView {
    let speaker = use_speaker();
    let set_sound = move |is_on: bool| speaker.set_muted(!is_on);
    view! {
        <PageLayout title=t!(settings) has_languages=true>
            <section class="panel settings">
                <h2>{t!(language)}</h2>
                <LanguageChoice />
                {(locale::language() != "en").then(|| view! { <small>{t!(translation_is_model_made)}</small> })}
            </section>
            <section class="panel settings">
                <TickBox label=t!(sound) about=t!(sound_about) is_ticked=!speaker.is_muted() on_change=set_sound />
            </section>
            <ScreenLink to=Route::Devices label=t!(use_another_device) about=t!(devices_about) />
            <ScreenLink to=Route::Privacy label=t!(privacy) about=t!(privacy_lead) />
        </PageLayout>
    }
}
