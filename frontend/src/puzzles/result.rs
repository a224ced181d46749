//! A solved day, as text to pass on. It tells neither the game nor a move.

use leptos::{html::Textarea, prelude::*, task::spawn_local};
use tictactoe_shared::{lessons::Day, protocol::Route};

use super::record;
use crate::{
    i18n::{Message, t},
    platform::{self, clipboard},
    widgets::{Button, Dialog, Look},
};

#[component]
pub fn ResultDialog(day: Day, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (date, streak) = (record::date_in_words(day), t!(puzzle_streak, days = record::streak(day)));
    let result = t!(puzzle_result, date, tries = record::symbols(day), streak);
    let text = format!("{result}\n{}{}", platform::base_url(), Route::DailyPuzzle.to_path());
    let (field, told) = (NodeRef::<Textarea>::new(), RwSignal::new(None));
    let copy = move || {
        let Some(field) = field.get_untracked() else { return };
        spawn_local(async move {
            let select = || {
                let _ = field.focus();
                field.select();
            };
            let is_copied = clipboard::copy(&field.value(), select).await;
            told.try_set(Some(if is_copied { t!(result_copied) } else { t!(result_not_copied) }));
        });
    };
    view! {
        <Dialog title=t!(share) on_close>
            <p>{t!(puzzle_result_lead)}</p>
            <textarea class="result" aria-label=t!(puzzle_result_label) readonly rows="4" prop:value=text node_ref=field></textarea>
            <div class="choices result"><Button look=Look::Primary label=t!(copy_result) on_press=copy /></div>
            <p class="copy-status" aria-live="polite">{move || told.get().map(Message::view)}</p>
        </Dialog>
    }
}
