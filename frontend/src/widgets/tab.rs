use leptos::prelude::*;

use crate::i18n::Message;

/// One of the buttons, in an element of class `tabs`, that choose what a screen shows.
#[component]
pub fn Tab(
    label: Message,
    #[prop(into)] is_current: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |_| {
        if !is_current.get_untracked() {
            on_press.run(());
        }
    };
    view! { <button type="button" aria-current=move || is_current.get().to_string() on:click=press>{label}</button> }
}
