use leptos::prelude::*;

use crate::i18n::{Message, t};

/// The tick box that asks for an even opening.
#[component]
pub fn FairStartBox(
    /// What that means here.
    about: Message,
    #[prop(into)] is_ticked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="tick-box">
            <input type="checkbox" prop:checked=is_ticked on:change:target=move |event| on_change.run((event.target().checked(),)) />
            <span><b>{t!(fair_start)}</b>" "<small>{about}</small></span>
        </label>
    }
}
