//! A solved day, as text to pass on. It tells neither the game nor a move.

use leptos::{html::Textarea, prelude::*};
use tictactoe_shared::{lessons::Day, protocol::Route};

use super::{
    calendar,
    record::{self, DayRecord},
};
use crate::{
    i18n::t,
    platform::{self, clipboard},
    widgets::{Button, Dialog, Look},
};

#[component]
pub fn ResultDialog(day: Day, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (date, streak) = (calendar::date_in_words(day), t!(puzzle_streak, days = record::streak(day)));
    let result = t!(puzzle_result, date, tries = DayRecord::load(day).symbols(), streak);
    let text = format!("{result}\n{}{}", platform::base_url(), Route::DailyPuzzle.to_path());
    let field = NodeRef::<Textarea>::new();
    let copy = Action::new_local(move |&()| clipboard::copy_field(field.get_untracked().map(Into::into)));
    let copy_status = |is_copied| if is_copied { t!(result_copied) } else { t!(result_not_copied) }.view();
    view! {
        <Dialog title=t!(share) on_close>
            <p>{t!(puzzle_result_lead)}</p>
            <textarea class="result" aria-label=t!(puzzle_result_label) readonly rows="4" prop:value=text node_ref=field></textarea>
            <div class="choices result"><Button look=Look::Primary label=t!(copy_result) on_press=move || _ = copy.dispatch(()) /></div>
            <p class="copy-status" aria-live="polite">{move || copy.value().get().map(copy_status)}</p>
        </Dialog>
    }
}
