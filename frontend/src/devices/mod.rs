//! Sharing a guest with another device, keeping a card for it, and signing out.

mod card;
mod duplicate_tokens;
mod printed_card;
mod qr_code;
mod show_code;
mod show_result;
mod sign_out;
mod use_code;

use leptos::prelude::*;
use tictactoe_shared::{protocol::Route, typed::from_link};

use self::{
    card::{CardMaker, CardPanel},
    show_code::ShowCode,
    sign_out::SignOut,
    use_code::UseCode,
};
pub use self::{
    printed_card::PrintedCard,
    use_code::{UseCard, redeem},
};
use crate::{
    api::holder,
    i18n::t,
    navigation::use_navigator,
    platform::storage::namespace,
    widgets::{Link, NameField, PageLayout},
};

#[component]
pub fn Devices() -> impl IntoView {
    // A card must not stay in the history, where the next player would find it.
    let code = from_link(&use_navigator().take_fragment());
    // A card is all that its holder needs on another device.
    if !code.is_empty() || !namespace::is_device() {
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

/// What a shared device shows once its last holder has left.
#[component]
pub fn NextCard() -> impl IntoView {
    let reason = match use_navigator().take_fragment().as_str() {
        holder::CARD_ENDED => Some(t!(card_has_ended)),
        holder::FORGOTTEN => Some(t!(forget_done)),
        _ => None,
    };
    view! {
        <PageLayout title=t!(who_is_next)>
            {reason.map(|reason| view! { <p class="lead">{reason}</p> })}
            <UseCard code=String::new() />
            {namespace::is_device().then(|| view! { <Link to=Route::Home class="button quiet">{t!(go_on_without_card)}</Link> })}
        </PageLayout>
    }
}
