//! Sharing a guest with another device, and ending that.

mod duplicate_tokens;
mod show_code;
mod show_result;
mod sign_out;
mod use_code;

use leptos::prelude::*;

use self::{show_code::ShowCode, sign_out::SignOut, use_code::UseCode};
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
