//! What the shades and figures on a large board mean.

use leptos::prelude::*;

use super::drawing::{BEST_SHADE, GOOD_SHADE};
use crate::{
    board::{Note, Picture},
    i18n::t,
};

/// It explains the figure by the best square's own.
#[component]
pub fn Legend(picture: Memo<Picture>) -> impl IntoView {
    let note_with = move |class| -> Option<Note> {
        picture.read().cells.iter().filter_map(|cell| cell.note.clone()).find(|note| note.class == class)
    };
    let shown = Memo::new(move |_| (note_with(BEST_SHADE), note_with(GOOD_SHADE)));
    move || {
        let items = match shown.get() {
            (Some(Note { words, brief, .. }), good) => view! {
                <span class=BEST_SHADE>{t!(legend_best)}</span>
                {good.map(|_| view! { <span class=GOOD_SHADE>{t!(legend_good)}</span> })}
                <span>{t!(legend_figure, brief, meaning = words)}</span>
            }
            .into_any(),
            (None, good) => view! { <span class=GOOD_SHADE>{good?.words}</span> }.into_any(),
        };
        Some(view! { <p class="legend">{items}</p> })
    }
}
