//! A solved daily puzzle, as text to pass on. It tells neither the game nor a move.

use leptos::{html::Textarea, prelude::*};
use tictactoe_shared::{lessons::DailyKind, protocol::Route};

use super::{
    calendar,
    record::{DailyId, DailyRecord},
};
use crate::{
    i18n::{self, Message, t},
    platform::{self, clipboard},
    widgets::{Button, Dialog, Look},
};

/// Opens the hard puzzle in place of the small one.
pub const HARD_FRAGMENT: &str = "hard";

#[component]
pub fn ResultDialog(
    id: DailyId,
    kind: DailyKind,
    streak: Memo<Option<Message>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (date, tries) = (calendar::date_in_words(id.day), DailyRecord::load(id).symbols());
    let link = platform::base_url() + &Route::DailyPuzzle.to_path();
    let (result, link) = match kind {
        DailyKind::Small => (t!(puzzle_result, date, tries), link),
        DailyKind::Hard => (t!(puzzle_result_hard, date, tries), format!("{link}#{HARD_FRAGMENT}")),
    };
    let text = move || format!("{}\n{link}", i18n::add_facts(result.clone(), [streak.get()]));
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
