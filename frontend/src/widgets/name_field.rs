use leptos::{html::Input, prelude::*};

use super::prompt::FieldError;
use crate::{
    api::holder,
    game::my_name,
    i18n::{Message, t},
    platform::storage,
};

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
        // A pupil would type their real name, which is for their class alone.
        <div class="prompt name-field" hidden=holder::is_pupil()>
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
            <FieldError refusal />
        </div>
    }
}
