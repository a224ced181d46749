use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use crate::i18n::Message;

/// Lets the player choose one file.
#[component]
pub fn FileButton(label: Message, on_choose: impl Fn(File) + 'static) -> impl IntoView {
    let choose = move |field: HtmlInputElement| {
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once corrected, counts as a change.
        field.set_value("");
        on_choose(file);
    };
    view! {
        <label class="button upload">
            {label}
            <input class="visually-hidden" type="file" on:change:target=move |event| choose(event.target()) />
        </label>
    }
}
