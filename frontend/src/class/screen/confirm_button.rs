use leptos::prelude::*;

use crate::{
    i18n::Message,
    widgets::{Button, Dialog, Look},
};

/// A button that asks first, for what cannot be undone.
#[component]
pub fn ConfirmButton(
    label: Message,
    /// What will happen.
    warning: Message,
    answer: Message,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (is_asking, texts) = (RwSignal::new(false), StoredValue::new((label.clone(), warning, answer)));
    let confirm = move || {
        is_asking.set(false);
        on_confirm.run(());
    };
    let dialog = move || {
        let (title, warning, label) = texts.get_value();
        view! {
            <Dialog title on_close=move || is_asking.set(false)>
                <p>{warning}</p>
                // The focus starts here, so that a second Enter agrees to nothing.
                <div class="choices" tabindex="-1" autofocus><Button look=Look::Primary label on_press=confirm /></div>
            </Dialog>
        }
    };
    view! {
        <Button label on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>{dialog()}</Show>
    }
}
