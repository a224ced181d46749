//! The text area: its text, its selection, and the line that an error has marked.

use leptos::{html::Textarea, prelude::*};
use web_sys::HtmlTextAreaElement;

use super::{history::UndoHistory, indentation::SplitText};
use crate::platform::monotonic_ms;

/// As in `editor.css`.
const LINE_PX: i32 = 24;

#[derive(Clone, Copy)]
pub struct CodeBox {
    pub code: RwSignal<String>,
    pub(super) area: NodeRef<Textarea>,
    history: StoredValue<UndoHistory>,
    marked_line: RwSignal<Option<u32>>,
}

impl CodeBox {
    pub fn new(code: RwSignal<String>) -> Self {
        let code_box = Self {
            code,
            area: NodeRef::new(),
            history: StoredValue::default(),
            marked_line: RwSignal::new(None),
        };
        // For the first text, and for what another tab types.
        Effect::new(move |has_text: Option<bool>| {
            let (Some(area), code) = (code_box.area.get(), code.read()) else { return false };
            if area.value() != *code {
                if has_text == Some(true) {
                    code_box.history.write_value().record_change(area.value(), Some(monotonic_ms()));
                }
                area.set_value(&code);
                select(&area, 0, 0);
            }
            true
        });
        code_box
    }

    pub fn marked_line(self) -> Option<u32> {
        self.marked_line.get()
    }

    /// Until the code changes.
    pub fn mark_line(self, line: Option<u32>) {
        self.marked_line.set(line);
        if let (Some(area), Some(line)) = (self.area.get_untracked(), line) {
            reveal(&area, line as usize);
        }
    }

    pub fn go_to_line(self, line: u32) {
        let (Some(area), code) = (self.area.get_untracked(), self.code.read_untracked()) else { return };
        let lines = Vec::from_iter(code.split('\n').take(line as usize));
        let end = length_of(&lines.join("\n"));
        select(&area, end, end);
        let _ = area.focus();
        reveal(&area, lines.len());
    }

    pub(super) fn record_typing(self) {
        if let Some(area) = self.area.get_untracked() {
            self.history.write_value().record_change(self.code.get_untracked(), Some(monotonic_ms()));
            self.set_code(area.value());
        }
    }

    /// Makes the coming change a step of its own to undo.
    pub(super) fn begin_step(self) {
        self.history.write_value().end_step();
    }

    pub(super) fn replace_all(self, text: &str) {
        self.history.write_value().record_change(self.code.get_untracked(), None);
        self.show(&SplitText { before: String::new(), selected: String::new(), after: text.to_owned() });
    }

    /// `None` if `change` leaves the text alone.
    pub(super) fn edit(self, change: impl FnOnce(SplitText) -> Option<SplitText>) -> Option<()> {
        let area = self.area.get_untracked()?;
        let (start, end) = (area.selection_start().ok()?? as usize, area.selection_end().ok()?? as usize);
        let units = Vec::from_iter(area.value().encode_utf16());
        let [before, selected, after] = [0..start, start..end, end..units.len()]
            .map(|part| units.get(part).map(String::from_utf16_lossy));
        let changed = change(SplitText { before: before?, selected: selected?, after: after? })?;
        self.begin_step();
        self.history.write_value().record_change(area.value(), Some(monotonic_ms()));
        self.show(&changed);
        Some(())
    }

    /// `None` if there is nothing to undo.
    pub(super) fn undo(self) -> Option<()> {
        let earlier = self.history.write_value().undo(self.code.get_untracked());
        earlier.map(|text| self.go_back_to(&text))
    }

    pub(super) fn redo(self) -> Option<()> {
        let later = self.history.write_value().redo(self.code.get_untracked());
        later.map(|text| self.go_back_to(&text))
    }

    fn go_back_to(self, text: &str) {
        self.show(&SplitText::at_last_difference(text, &self.code.get_untracked()));
    }

    fn show(self, SplitText { before, selected, after }: &SplitText) {
        let Some(area) = self.area.get_untracked() else { return };
        let (text, scrolled) = (format!("{before}{selected}{after}"), area.scroll_top());
        area.set_value(&text);
        select(&area, length_of(before), length_of(before) + length_of(selected));
        area.set_scroll_top(scrolled);
        area.set_scroll_left(0);
        reveal(&area, before.split('\n').count());
        self.set_code(text);
    }

    fn set_code(self, text: String) {
        self.marked_line.set(None);
        self.code.set(text);
    }
}

/// As the browser counts.
fn length_of(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

fn select(area: &HtmlTextAreaElement, start: u32, end: u32) {
    let _ = area.set_selection_range(start, end);
}

/// Scrolls as little as it takes to show the line and its neighbours.
fn reveal(area: &HtmlTextAreaElement, line: usize) {
    let bottom = (line as i32).saturating_mul(LINE_PX);
    let (least, most) = (bottom.saturating_add(2 * LINE_PX) - area.client_height(), bottom - 2 * LINE_PX);
    area.set_scroll_top(area.scroll_top().max(least).min(most));
}
