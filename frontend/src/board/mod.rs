//! The one board. It draws a picture and reports which square was chosen; it knows no rules.

pub mod ink;
mod picture;

use leptos::prelude::*;
pub use picture::{Note, Picture};
use tictactoe_shared::{Position, Square};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use self::picture::{Block, Cell};
use crate::{browser::focus, widgets::reactive};

/// A finger can miss a square that is narrower than this, so it takes a second tap to play there.
const SURE_TAP_PX: i32 = 44;

pub fn thumbnail(position: &Position) -> AnyView {
    ink::thumbnail(&Picture::of(position, false))
}

/// Puts the keyboard's focus on a square.
pub fn focus_square(index: usize) {
    focus::move_to(&format!(".square:nth-of-type({})", index + 1));
}

/// Takes the focus off any square, so that Enter plays none.
pub fn focus_no_square() {
    focus::move_to(".board");
}

/// Where the player is pointing, by each means, as indexes of cells.
#[derive(Clone, Copy)]
struct Pointing {
    /// The board's one tab stop.
    cursor: RwSignal<usize>,
    /// Under the mouse, or in focus.
    over: RwSignal<Option<usize>>,
    /// Tapped once, and waiting for the second tap.
    aimed: RwSignal<Option<usize>>,
    /// Whether the click that is coming is a finger's, on a square that takes two taps.
    is_unsure: StoredValue<bool>,
    /// Whether the second tap is still to be explained.
    is_new_to_aiming: StoredValue<bool>,
}

#[component]
pub fn Board(
    /// What to draw. Its size must stay the same.
    picture: Memo<Picture>,
    /// Called for any square that is chosen, playable or not.
    on_choose: Callback<Square>,
) -> impl IntoView {
    let first = picture.get_untracked();
    let size @ (columns, rows) = (first.columns, first.rows);
    let pointing = Pointing {
        cursor: RwSignal::new(rows / 2 * columns + columns / 2),
        over: RwSignal::new(None),
        aimed: RwSignal::new(None),
        is_unsure: StoredValue::new(false),
        is_new_to_aiming: StoredValue::new(true),
    };
    Effect::new(move || {
        picture.track();
        pointing.aimed.set(None);
    });
    let steer = move |event: KeyboardEvent| {
        if let Some(index) = step(pointing.cursor.get_untracked(), size, &event) {
            event.prevent_default();
            focus_square(index);
        }
    };
    let squares: Vec<_> =
        (0..first.cells.len()).map(|index| square(picture, index, pointing, on_choose)).collect();
    let blocks: Vec<_> = (0..first.blocks.len()).map(|index| block(picture, index, pointing)).collect();
    let strokes = Memo::new(move |_| picture.read().strokes.clone());
    view! {
        <div
            class="board"
            role="group"
            aria-label="Board"
            tabindex="-1"
            data-home
            style=("--columns", columns.to_string())
            style=("--rows", rows.to_string())
            on:keydown=steer
            on:pointerleave=move |_| pointing.over.set(None)
        >
            {ink::grid(&first)}
            {squares}
            <div class="blocks">{blocks}</div>
            {reactive(move || ink::strikes(size, &strokes.read()))}
        </div>
    }
    .into_any()
}

/// Where an arrow, Home or End moves the cursor.
fn step(cursor: usize, (columns, rows): (usize, usize), event: &KeyboardEvent) -> Option<usize> {
    let (column, row) = (cursor % columns, cursor / columns);
    let (column, row) = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (columns, row),
        _ => return None,
    };
    Some(row.min(rows - 1) * columns + column.min(columns - 1))
}

fn square(picture: Memo<Picture>, index: usize, pointing: Pointing, on_choose: Callback<Square>) -> AnyView {
    let Pointing { cursor, over, aimed, is_unsure, is_new_to_aiming } = pointing;
    let first = picture.read_untracked().cells[index].clone();
    let cell: Memo<Cell> = Memo::new(move |_| picture.read().cells.get(index).unwrap_or(&first).clone());
    // Apart from the rest of the cell, so that a mark is drawn once and then left alone.
    let drawing =
        Memo::new(move |_| (cell.read().mark, picture.read().preview.filter(|_| cell.read().is_playable)));
    let label = move || {
        let cell = cell.read();
        format!("Square {}, {}", cell.square, cell.mark.map_or("empty".to_owned(), |mark| mark.to_string()))
    };
    let class = move || {
        let cell = cell.read();
        classes(
            "square",
            &[
                ("playable", cell.is_playable),
                ("last", cell.is_last),
                ("pointed-out", cell.is_pointed_out),
                ("beside-line", cell.is_beside_line),
                ("aimed", aimed.get() == Some(index)),
            ],
        )
    };
    let press = move |event: PointerEvent| {
        let width =
            event.current_target().map_or(0, |target| target.unchecked_into::<HtmlElement>().offset_width());
        // A finger cannot hover, so only aiming can show where a move would send the opponent.
        let has_blocks = !picture.read_untracked().blocks.is_empty();
        is_unsure.set_value(event.pointer_type() == "touch" && (width < SURE_TAP_PX || has_blocks));
    };
    let choose = move |click: MouseEvent| {
        let Cell { square, is_playable, .. } = cell.get_untracked();
        if std::mem::take(&mut *is_unsure.write_value())
            && is_playable
            && aimed.get_untracked() != Some(index)
        {
            aimed.set(Some(index));
            if std::mem::take(&mut *is_new_to_aiming.write_value()) {
                crate::notice::say("Tap it again to play there.");
            }
        } else if click.detail() <= 1 || aimed.get_untracked() == Some(index) {
            // Not the second half of a double click, whose first may have been on the menu.
            on_choose.run(square);
        }
    };
    let is_cursor = Memo::new(move |_| cursor.get() == index);
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            aria-description=move || describe(&picture.read(), index)
            tabindex=move || if is_cursor.get() { "0" } else { "-1" }
            data-start=is_cursor
            on:pointerdown=press
            on:pointerenter=move |_| over.set(Some(index))
            on:focus=move |_| {
                cursor.set(index);
                over.set(Some(index));
            }
            on:click=choose
        >
            {reactive(move || match drawing.get() {
                // Inside an element of its own, so that the mark is new to the page and draws itself.
                (Some(mark), _) => view! { <span>{ink::mark("mark", mark)}</span> }.into_any(),
                (None, Some(mark)) => ink::mark("preview", mark),
                (None, None) => ().into_any(),
            })}
            {reactive(move || cell.read().note.clone().map_or(().into_any(), note))}
        </button>
    }
    .into_any()
}

/// What the eye gets from the board and the square's name does not say.
fn describe(picture: &Picture, index: usize) -> String {
    let Some(cell) = picture.cells.get(index) else { return String::new() };
    let mut words = cell.note.as_ref().map_or(String::new(), |note| format!("{}. ", note.words));
    if !picture.blocks.is_empty() && cell.mark.is_none() {
        words += if cell.is_playable { "Playable. " } else { "Not playable now. " };
    }
    words + &format!("Row {}, column {}.", index / picture.columns + 1, index % picture.columns + 1)
}

fn note(Note { class, words, brief }: Note) -> AnyView {
    view! { <span class=format!("note {class}") data-brief=brief><span>{words}</span></span> }.into_any()
}

fn block(picture: Memo<Picture>, index: usize, pointing: Pointing) -> AnyView {
    let block = Memo::new(move |_| picture.read().blocks.get(index).copied());
    let owner = Memo::new(move |_| block.get().and_then(|block| block.owner));
    let class = move || {
        let pointed = pointing.aimed.get().or(pointing.over.get());
        let sends_to =
            pointed.and_then(|cell| Some(picture.read().cells.get(cell)?.sends_to)).unwrap_or_default();
        classes(
            "block",
            &[
                ("open", matches!(block.get(), Some(Block { is_open: true, .. }))),
                ("won", owner.get().is_some()),
                ("target", sends_to >> index & 1 == 1),
            ],
        )
    };
    let mark = reactive(move || owner.get().map_or(().into_any(), |mark| ink::mark("mark", mark)));
    view! { <div class=class>{mark}</div> }.into_any()
}

fn classes(always: &str, optional: &[(&str, bool)]) -> String {
    optional
        .iter()
        .filter(|(_, applies)| *applies)
        .fold(always.to_owned(), |all, (class, _)| all + " " + class)
}
