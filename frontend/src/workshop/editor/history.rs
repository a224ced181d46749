//! Undo and redo. The browser's own would be cleared by each change that the page makes, such as an indent.

/// Typing with no longer pause than this is undone as one.
const PAUSE_MS: f64 = 1_000.0;
const MAX_STEPS: usize = 200;

#[derive(Default)]
pub struct UndoHistory {
    undoable: Vec<String>,
    redoable: Vec<String>,
    /// When the last change was made, if it was typed.
    typed_at: Option<f64>,
}

impl UndoHistory {
    /// `typed_at` is `None` for a change that is a step by itself.
    pub fn record_change(&mut self, text_before: String, typed_at: Option<f64>) {
        let goes_on = self.typed_at.zip(typed_at).is_some_and(|(last, now)| now - last < PAUSE_MS);
        if !goes_on {
            self.undoable.push(text_before);
            self.undoable.drain(..self.undoable.len().saturating_sub(MAX_STEPS));
        }
        self.typed_at = typed_at;
        self.redoable.clear();
    }

    pub const fn end_step(&mut self) {
        self.typed_at = None;
    }

    pub fn undo(&mut self, text: String) -> Option<String> {
        self.end_step();
        self.undoable.pop().inspect(|_| self.redoable.push(text))
    }

    pub fn redo(&mut self, text: String) -> Option<String> {
        self.end_step();
        self.redoable.pop().inspect(|_| self.undoable.push(text))
    }
}
