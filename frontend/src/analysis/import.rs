//! Pasting moves, or opening a file of them.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, KeyboardEvent};

use super::state::AnalysisState;
use crate::{
    i18n::{Message, t},
    platform::files,
    study::{MAX_RECORD_BYTES, Record, read_record},
    widgets::{Button, FieldError, FileButton, Look},
};

#[component]
pub fn ImportForm(analysis: AnalysisState) -> impl IntoView {
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move |text: &str| match read_record(text, analysis.rules) {
        Ok(Record { study, alterations }) => {
            analysis.open(&study);
            let summary = alterations
                .into_iter()
                .map(Message::from)
                .reduce(|first, second| t!(two_sentences, first, second));
            summary.inspect(|summary| analysis.notices.show_info(summary.clone()));
        }
        Err(error) => refusal.set(Some(Message::from(error))),
    };
    let open_typed = move || open(&typed.get_untracked());
    let open_on_enter = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.shift_key() && !key.is_composing() {
            key.prevent_default();
            open_typed();
        }
    };
    let open_file = move |file: File| {
        spawn_local(async move {
            match files::read(&file, MAX_RECORD_BYTES + 1).await {
                _ if refusal.is_disposed() => {}
                // Only the players' names may be in another encoding, and they are not read.
                Ok(bytes) => open(&String::from_utf8_lossy(&bytes)),
                Err(_) => refusal.set(Some(t!(file_not_opened))),
            }
        });
    };
    view! {
        <div class="prompt">
            <label>
                {t!(paste_lead)}
                <textarea
                    rows="4"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=t!(paste_example)
                    on:input:target=move |event| typed.set(event.target().value())
                    on:keydown=open_on_enter
                ></textarea>
            </label>
            <FieldError refusal />
        </div>
        <div class="choices">
            <FileButton label=t!(open_psq) on_choose=open_file />
            <Button look=Look::Primary label=t!(open_game) on_press=open_typed />
        </div>
    }
}
