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

#[cfg(test)]
mod tests {
    use std::iter::from_fn;

    use super::*;

    /// Each change is the text before it and its time. Returns every text that Undo then goes back to.
    fn undo_all(changes: &[(&str, Option<f64>)]) -> Vec<String> {
        let mut history = UndoHistory::default();
        changes.iter().for_each(|&(before, time)| history.record_change(before.to_owned(), time));
        from_fn(|| history.undo(String::new())).collect()
    }

    #[test]
    fn typing_is_one_step_until_a_pause_or_another_kind_of_change() {
        assert_eq!(undo_all(&[("", Some(0.0)), ("a", Some(900.0)), ("ab", Some(1_800.0))]), [""]);
        assert_eq!(undo_all(&[("", Some(0.0)), ("a", Some(1_000.0))]), ["a", ""]);
        assert_eq!(undo_all(&[("", Some(0.0)), ("a", None), ("b", Some(1.0))]), ["b", "a", ""]);
        assert_eq!(undo_all(&[("a", None); 250]).len(), MAX_STEPS);
    }

    #[test]
    fn redo_returns_what_was_undone_until_the_next_change() {
        let mut history = UndoHistory::default();
        history.record_change("a".into(), None);
        assert_eq!(history.undo("b".into()).as_deref(), Some("a"));
        assert_eq!(history.redo("a".into()).as_deref(), Some("b"));
        history.undo("b".into());
        history.record_change("a".into(), None);
        assert_eq!(history.redo("c".into()), None);
    }
}
