//! What an address shows when there is nothing at it.

use leptos::prelude::*;

use crate::{
    text::{Message, t},
    widgets::{CodePrompt, Sheet},
};

#[component]
pub fn NotFound(detail: Message) -> impl IntoView {
    view! {
        <Sheet title=t!(not_found)>
            <p class="lead">{detail}</p>
            <CodePrompt />
        </Sheet>
    }
}
