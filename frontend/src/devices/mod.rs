//! Sharing a guest with another device, keeping a card for it, and signing out.

mod card;
mod duplicate_tokens;
mod qr_code;
mod show_code;
mod show_result;
mod sign_out;
mod use_code;

use leptos::prelude::*;
use tictactoe_shared::typed::from_link;

use self::{
    card::{CardMaker, CardPanel},
    show_code::ShowCode,
    sign_out::SignOut,
    use_code::{UseCard, UseCode},
};
use crate::{
    i18n::t,
    navigation::use_navigator,
    widgets::{NameField, PageLayout},
};

#[component]
pub fn Devices() -> impl IntoView {
    // A card must not stay in the history, where the next player would find it.
    let code = from_link(&use_navigator().take_fragment());
    if !code.is_empty() {
        return view! { <PageLayout title=t!(card_use_title)><UseCard code /></PageLayout> }.into_any();
    }
    let maker = CardMaker::new();
    view! {
        <PageLayout title=t!(use_another_device)>
            <p class="lead">{t!(devices_lead)}</p>
            <NameField />
            <ShowCode />
            <UseCode />
            <CardPanel maker />
            <SignOut maker />
        </PageLayout>
    }
    .into_any()
}
