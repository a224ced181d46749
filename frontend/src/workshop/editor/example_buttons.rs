//! The row of examples. One that would replace the writer's own code asks first.

use leptos::prelude::*;

use super::code_box::CodeBox;
use crate::{
    i18n::t,
    platform::{
        close_on_escape,
        focus::{self, after_render},
    },
    widgets::Button,
    workshop::examples::Example,
};

#[component]
pub fn ExampleButtons(code_box: CodeBox) -> impl IntoView {
    let unconfirmed = RwSignal::new(None);
    let choose = move |example: Example| {
        let code = code_box.code.get_untracked();
        if code.trim().is_empty() || Example::ALL.iter().any(|known| known.code() == code) {
            unconfirmed.set(None);
            code_box.replace_all(example.code());
        } else {
            unconfirmed.set(Some(example));
            after_render(|| focus::move_into(".confirm-replace"));
        }
    };
    let answer = move |replacement: Option<Example>| {
        unconfirmed.set(None);
        replacement.inspect(|example| code_box.replace_all(example.code()));
        focus::move_into(".examples");
    };
    close_on_escape(move || unconfirmed.read().is_some(), move || answer(None));
    let question = move |example| {
        view! {
            <div class="confirm-replace" role="group" aria-label=t!(really_replace_code)>
                <p>{t!(really_replace_code)}</p>
                <Button label=t!(cancel) on_press=move || answer(None) />
                <Button label=t!(confirm_replacement) on_press=move || answer(Some(example)) />
            </div>
        }
    };
    let button =
        |example: Example| view! { <Button label=example.name() on_press=move || choose(example) /> };
    view! {
        <div class="examples" role="group" aria-label=t!(bot_examples)>
            <small>{t!(bot_examples)}</small>
            {Example::ALL.map(button).collect_view()}
        </div>
        {move || unconfirmed.get().map(question)}
    }
}
