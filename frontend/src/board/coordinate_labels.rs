//! The letters under a large board, and the numbers beside it.

use leptos::prelude::*;
use tictactoe_shared::coordinates::column_letter;

/// Each square's name says as much to a screen reader.
#[component]
pub fn Coordinates(columns: usize, rows: usize) -> impl IntoView {
    let strip = |class: &'static str, labels: Vec<String>| {
        let labels = labels.into_iter().map(|label| view! { <span>{label}</span> }).collect_view();
        view! { <div class=class aria-hidden="true" translate="no">{labels}</div> }
    };
    (
        strip("coordinates letters", (0..columns).map(|column| column_letter(column).to_string()).collect()),
        strip("coordinates numbers", (1..=rows).map(|row| row.to_string()).collect()),
    )
}
