//! One square: a real button, with its mark, its preview and the coach's note.

use leptos::prelude::*;
use tictactoe_shared::coordinates::name_of;

use super::{
    input::Input,
    picture::{Cell, Note, Picture},
    svg::MarkSvg,
};
use crate::i18n::{Message, t};

#[component]
pub fn SquareButton(
    /// The square's cell in the first picture.
    first: Cell,
    picture: Memo<Picture>,
    input: Input,
) -> impl IntoView {
    let (square, index) = (first.square, first.square.index());
    let cell: Memo<Cell> = Memo::new(move |_| picture.read().cells.get(index).unwrap_or(&first).clone());
    // Apart from the rest of the cell, so that a mark is drawn once and then left alone.
    let drawing =
        Memo::new(move |_| (cell.read().mark, picture.read().preview.filter(|_| cell.read().is_playable)));
    let is_cursor = Memo::new(move |_| input.is_cursor(index));
    let label = move || {
        let square = name_of(picture.read_untracked().rules, square);
        match cell.read().mark.filter(|_| !cell.read().is_hypothetical) {
            Some(mark) => t!(square_marked, square, mark),
            None => t!(square_empty, square),
        }
    };
    view! {
        <button
            type="button"
            class="square"
            class:playable=move || cell.read().is_playable
            class:last=move || cell.read().is_last
            class:hinted=move || cell.read().is_hinted
            class:hypothetical=move || cell.read().is_hypothetical
            class:beside-line=move || cell.read().is_beside_line
            class:aimed=move || input.is_aimed(index)
            aria-label=move || label().to_string()
            aria-description=move || describe(&picture.read(), &cell.read())
            tabindex=move || if is_cursor.get() { "0" } else { "-1" }
            data-start=is_cursor
            on:pointerdown=move |event| input.press(&event)
            on:pointerenter=move |_| input.hover(Some(index))
            on:focus=move |_| input.focus(index)
            on:click=move |event| input.click(index, &event)
        >
            {move || match drawing.get() {
                // Inside an element of its own, so that the mark is new to the page and draws itself.
                (Some(mark), _) => Some(view! { <span><MarkSvg class="mark" mark /></span> }.into_any()),
                (None, preview) => preview.map(|mark| view! { <MarkSvg class="preview" mark /> }.into_any()),
            }}
            {move || cell.read().note.clone().map(|note| view! { <CoachNote note /> })}
        </button>
    }
}

#[component]
fn CoachNote(note: Note) -> impl IntoView {
    view! { <span class=format!("note {}", note.class) data-brief=note.brief><span>{note.words}</span></span> }
}

/// What the eye gets from the board and the square's name does not say.
fn describe(picture: &Picture, cell: &Cell) -> String {
    let index = cell.square.index();
    let playable = if cell.is_playable { t!(square_playable) } else { t!(square_not_playable) };
    let sentences = [
        cell.note.clone().map(|note| t!(square_value, value = note.words)),
        (!picture.blocks.is_empty() && cell.mark.is_none()).then_some(playable),
        Some(t!(square_place, row = index / picture.columns + 1, column = index % picture.columns + 1)),
    ];
    sentences.iter().flatten().map(Message::to_string).collect::<Vec<_>>().join(" ")
}
