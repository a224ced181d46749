//! Sharing a guest with another device, and ending that.

mod conclusion;
mod sign_out;
mod transfer;
mod twins;

use leptos::prelude::*;

use self::{
    sign_out::SignOut,
    transfer::{ShowCode, UseCode},
};
use crate::{
    text::t,
    widgets::{NameField, Sheet},
};

#[component]
pub fn Devices() -> impl IntoView {
    view! {
        <Sheet title=t!(use_another_device)>
            <p class="lead">{t!(devices_lead)}</p>
            <NameField />
            <ShowCode />
            <UseCode />
            <SignOut />
        </Sheet>
    }
}
