//! The box for a class's list, which shows what it makes of it before anyone is added.

use leptos::prelude::*;
use tictactoe_shared::{Name, protocol::class::MAX_PUPILS};

use super::name_list::{ListError, read_names};
use crate::i18n::{Argument, Message, t};

/// The list's names, or why they cannot be added.
pub fn names_in(typed: &str) -> Result<Vec<Name>, Message> {
    let names = read_names(typed).map_err(|ListError { typed, cause }| {
        let start =
            String::from_iter(typed.chars().filter(|one| !one.is_control()).take(Name::MAX_CHARACTERS));
        t!(class_list_problem, name = Argument::Name(start), cause = Message::from(cause))
    })?;
    if names.len() > MAX_PUPILS { Err(t!(error_class_full, most = MAX_PUPILS)) } else { Ok(names) }
}

#[component]
pub fn ListField(typed: RwSignal<String>) -> impl IntoView {
    let names = Memo::new(move |_| names_in(&typed.read()));
    let summary = move || match names.get() {
        Ok(names) if names.is_empty() => t!(class_list_help).view(),
        Ok(names) => t!(pupil_count, count = names.len()).view(),
        Err(cause) => cause.view(),
    };
    let preview = move || {
        let item = |name: Name| view! { <li><bdi translate="no">{name.to_string()}</bdi></li> };
        names.get().unwrap_or_default().into_iter().map(item).collect_view()
    };
    view! {
        <div class="list-field">
            <label>
                {t!(class_list)}
                <textarea dir="auto" rows="6" spellcheck="false" autocomplete="off" prop:value=typed on:input:target=move |event| typed.set(event.target().value())></textarea>
            </label>
            <p aria-live="polite" class:refusal=move || names.read().is_err()>{summary}</p>
            <ul>{preview}</ul>
        </div>
    }
}
