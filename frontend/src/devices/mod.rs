//! Sharing a guest with another device, and ending that.

mod duplicate_tokens;
mod show_result;
mod sign_out;
mod transfer;

use leptos::prelude::*;

use self::{
    sign_out::SignOut,
    transfer::{ShowCode, UseCode},
};
use crate::{
    i18n::t,
    widgets::{NameField, PageLayout},
};

#[component]
pub fn Devices() -> impl IntoView {
    view! {
        <PageLayout title=t!(use_another_device)>
            <p class="lead">{t!(devices_lead)}</p>
            <NameField />
            <ShowCode />
            <UseCode />
            <SignOut />
        </PageLayout>
    }
}
