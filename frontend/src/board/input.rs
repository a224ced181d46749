//! How the mouse, a finger and the arrow keys choose a square. Nothing here draws.

use std::mem::take;

use leptos::prelude::*;
use tictactoe_shared::Square;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::picture::Picture;
use crate::{
    i18n::t,
    notice::{Notices, use_notices},
    platform::focus,
};

/// A finger can miss a square that is narrower than this, so it takes a second tap to play there.
const MIN_TAP_TARGET_PX: i32 = 44;

/// Where the player is pointing, by each means, as indexes of cells.
#[derive(Clone, Copy)]
pub struct Input {
    /// The board's one tab stop.
    cursor: RwSignal<usize>,
    /// Under the mouse, or in focus.
    hovered: RwSignal<Option<usize>>,
    /// Tapped once, and waiting for the second tap.
    aimed: RwSignal<Option<usize>>,
    /// Whether the click that is coming is a finger's, on a square that takes two taps.
    needs_two_taps: StoredValue<bool>,
    /// Whether the second tap is still to be explained.
    must_explain_second_tap: StoredValue<bool>,
    picture: Memo<Picture>,
    on_choose: Callback<Square>,
    notices: Notices,
}

impl Input {
    pub fn new(picture: Memo<Picture>, on_choose: Callback<Square>) -> Self {
        let centre =
            picture.with_untracked(|picture| picture.rows / 2 * picture.columns + picture.columns / 2);
        let aimed = RwSignal::new(None);
        // Only a move takes the aim away. What the coach writes on the board does not.
        Effect::new(move |before: Option<Vec<bool>>| {
            let playable: Vec<bool> = picture.read().cells.iter().map(|cell| cell.is_playable).collect();
            if before.as_ref() != Some(&playable) {
                aimed.set(None);
            }
            playable
        });
        Self {
            cursor: RwSignal::new(centre),
            hovered: RwSignal::new(None),
            aimed,
            needs_two_taps: StoredValue::new(false),
            must_explain_second_tap: StoredValue::new(true),
            picture,
            on_choose,
            notices: use_notices(),
        }
    }

    pub fn is_cursor(self, index: usize) -> bool {
        self.cursor.get() == index
    }

    pub fn is_aimed(self, index: usize) -> bool {
        self.aimed.get() == Some(index)
    }

    /// The cell that the player seems about to choose.
    pub fn pointed_at(self) -> Option<usize> {
        self.aimed.get().or(self.hovered.get())
    }

    pub fn hover(self, index: Option<usize>) {
        self.hovered.set(index);
    }

    pub fn focus(self, index: usize) {
        self.cursor.set(index);
        self.hover(Some(index));
    }

    pub fn press(self, event: &PointerEvent) {
        let width =
            event.current_target().map_or(0, |target| target.unchecked_into::<HtmlElement>().offset_width());
        // A finger cannot hover, so only aiming can show where a move would send the opponent.
        let has_blocks = !self.picture.read_untracked().blocks.is_empty();
        self.needs_two_taps
            .set_value(event.pointer_type() == "touch" && (width < MIN_TAP_TARGET_PX || has_blocks));
    }

    pub fn click(self, index: usize, event: &MouseEvent) {
        let Some(cell) = self.picture.read_untracked().cells.get(index).cloned() else { return };
        let is_aimed = self.aimed.get_untracked() == Some(index);
        if take(&mut *self.needs_two_taps.write_value()) && cell.is_playable && !is_aimed {
            self.aimed.set(Some(index));
            if take(&mut *self.must_explain_second_tap.write_value()) {
                self.notices.show_info(t!(tap_again));
            }
        } else if event.detail() <= 1 || is_aimed {
            // Not the second half of a double click, whose first may have been on the menu.
            self.on_choose.run(cell.square);
        }
    }

    /// Moves the cursor for an arrow, Home or End.
    pub fn move_cursor(self, event: &KeyboardEvent) {
        let (columns, rows) = self.picture.with_untracked(|picture| (picture.columns, picture.rows));
        let target = cursor_after(&event.key(), self.cursor.get_untracked(), columns, rows);
        if let Some(index) = target.filter(|_| !event.alt_key() && !event.meta_key()) {
            event.prevent_default();
            focus_square(index);
        }
    }
}

/// `None` for a key that does not move the cursor.
fn cursor_after(key: &str, cursor: usize, columns: usize, rows: usize) -> Option<usize> {
    let (column, row) = (cursor % columns, cursor / columns);
    let (column, row) = match key {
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

/// Puts the keyboard's focus on a square.
pub fn focus_square(index: usize) {
    focus::move_to(&format!(".square:nth-of-type({})", index + 1));
}

/// Takes the focus off any square, so that Enter plays none.
pub fn focus_no_square() {
    focus::move_to(".board");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_moves_by_keys_and_stops_at_the_edges() {
        for (key, from, to) in [
            ("ArrowLeft", 5, 4),
            ("ArrowLeft", 4, 4),
            ("ArrowRight", 5, 6),
            ("ArrowRight", 7, 7),
            ("ArrowUp", 5, 1),
            ("ArrowUp", 1, 1),
            ("ArrowDown", 5, 9),
            ("ArrowDown", 9, 9),
            ("Home", 6, 4),
            ("End", 5, 7),
        ] {
            assert_eq!(cursor_after(key, from, 4, 3), Some(to), "{key} from {from}");
        }
        assert_eq!(cursor_after("Enter", 5, 4, 3), None);
    }
}
