use leptos::prelude::*;

use crate::i18n::Message;

#[component]
pub fn TickBox(
    label: Message,
    /// What ticking it does.
    about: Message,
    #[prop(into)] is_ticked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="tick-box">
            <input type="checkbox" prop:checked=is_ticked on:change:target=move |event| on_change.run((event.target().checked(),)) />
            <span><b>{label}</b>" "<small>{about}</small></span>
        </label>
    }
}
