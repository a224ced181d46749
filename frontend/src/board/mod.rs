//! The one board. It draws a picture and reports which square was chosen; it knows no rules.

mod coordinate_labels;
mod input;
mod picture;
mod small_board;
mod square;
mod svg;

use leptos::prelude::*;
use tictactoe_shared::{Square, coordinates};

use self::{
    coordinate_labels::{Coordinates, SquareNumbers},
    input::Input,
    small_board::SmallBoard,
    square::SquareButton,
    svg::{GridLines, Lines},
};
pub use self::{
    input::{focus_no_square, focus_square},
    picture::{Note, Picture},
    svg::{MarkSvg, Thumbnail, mark_class},
};
use crate::i18n::t;

#[component]
pub fn Board(
    /// What to draw. Its size must stay the same.
    picture: Memo<Picture>,
    /// Called for any square that is chosen, playable or not.
    on_choose: Callback<Square>,
) -> impl IntoView {
    let input = Input::new(picture, on_choose);
    let first = picture.get_untracked();
    let (columns, rows) = (first.columns, first.rows);
    let has_coordinates = coordinates::are_shown(first.rules);
    let squares = first
        .cells
        .iter()
        .map(|cell| view! { <SquareButton first=cell.clone() picture input /> })
        .collect_view();
    let blocks =
        (0..first.blocks.len()).map(|index| view! { <SmallBoard index picture input /> }).collect_view();
    let lines = Memo::new(move |_| picture.read().lines.clone());
    view! {
        <div
            class="board"
            class:labelled=has_coordinates
            role="group"
            aria-label=t!(board)
            tabindex="-1"
            data-home
            style=("--columns", columns.to_string())
            style=("--rows", rows.to_string())
            on:keydown=move |event| input.move_cursor(&event)
            on:pointerleave=move |_| input.hover(None)
        >
            <GridLines picture=first />
            {squares}
            <div class="blocks">{blocks}</div>
            {move || view! { <Lines columns rows lines=lines.get() /> }}
            {has_coordinates.then(|| view! { <Coordinates columns rows /> })}
            {(!has_coordinates).then(SquareNumbers)}
        </div>
    }
}
