//! What the squares are called: letters under a large board and numbers beside it, or on 3×3 a number in each.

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

/// The stylesheet shows them while the page speaks of squares by number.
#[component]
pub fn SquareNumbers() -> impl IntoView {
    let numbers = (1..=9_u8).map(|number| view! { <span>{number.to_string()}</span> }).collect_view();
    view! { <div class="square-numbers" aria-hidden="true" translate="no">{numbers}</div> }
}
