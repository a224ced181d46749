//! A labelled text box, with room beneath it for a refusal.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::button::Look;
use crate::i18n::Message;

/// One text box with its button.
#[component]
pub fn Prompt(
    label: Message,
    /// The button's label.
    action: Message,
    #[prop(optional)] look: Look,
    #[prop(optional)] placeholder: Option<Message>,
    /// What the box holds at first.
    #[prop(optional)]
    value: String,
    /// Gets the typed text. What it refuses is shown beneath the box.
    #[prop(into)]
    on_submit: Callback<(String,), Result<(), Message>>,
) -> impl IntoView {
    let typed = RwSignal::new(value.clone());
    let refusal = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        refusal.try_set(on_submit.run((typed.get_untracked(),)).err());
    };
    view! {
        <form class="prompt" class:blank=move || typed.read().is_empty() on:submit=submit>
            <label>
                {label}
                <input
                    dir="auto"
                    autocomplete="off"
                    spellcheck="false"
                    placeholder=placeholder.map(|example| example.to_string())
                    value=value
                    on:input:target=move |event| typed.set(event.target().value())
                />
            </label>
            <button class=look.class()>{action}</button>
            <FieldError refusal />
        </form>
    }
}

#[component]
pub fn FieldError(refusal: RwSignal<Option<Message>>) -> impl IntoView {
    view! { <p class="refusal" aria-live="assertive">{move || refusal.get().map(Message::view)}</p> }
}
