//! Labelled text boxes, each with room beneath it for a refusal.

use leptos::{html::Input, prelude::*};
use tictactoe_shared::internal::Route;
use web_sys::SubmitEvent;

use super::button::Look;
use crate::{
    browser::storage,
    games::my_name,
    navigation::use_navigator,
    text::{Message, t},
};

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
        <form class="prompt" on:submit=submit>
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
            <FieldRefusal refusal />
        </form>
    }
}

/// Opens the game that a typed code or a pasted link names.
#[component]
pub fn CodePrompt(
    /// A code to correct.
    #[prop(optional)]
    value: String,
) -> impl IntoView {
    let navigator = use_navigator();
    let open = move |typed: String| {
        Route::from_typed_code(&typed).map(|game| navigator.open(game)).ok_or(t!(game_code_missing))
    };
    view! { <Prompt label=t!(game_code) action=t!(open_game) placeholder=t!(game_code_example) value on_submit=open /> }
}

/// The name that this browser's player goes by online. It is kept as it is typed.
#[component]
pub fn NameField() -> impl IntoView {
    let (field, refusal, changes) = (NodeRef::<Input>::new(), RwSignal::new(None), storage::changes());
    // Another tab, or signing out, can change the name too.
    Effect::new(move || {
        changes.track();
        let name = storage::NAME.get().unwrap_or_default();
        if let Some(field) = field.get().filter(|field| field.value() != name) {
            field.set_value(&name);
        }
        refusal.set(my_name().err().map(Message::from));
    });
    view! {
        <div class="prompt name-field">
            <label>
                {t!(your_name)}
                <input
                    dir="auto"
                    autocomplete="nickname"
                    placeholder=t!(optional)
                    node_ref=field
                    on:input:target=|event| storage::NAME.set(&event.target().value())
                />
            </label>
            <FieldRefusal refusal />
        </div>
    }
}

#[component]
fn FieldRefusal(refusal: RwSignal<Option<Message>>) -> impl IntoView {
    view! { <p class="refusal" aria-live="assertive">{move || refusal.get().map(Message::view)}</p> }
}
