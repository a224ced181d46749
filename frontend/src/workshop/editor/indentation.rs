//! What Enter, Tab and a closing bracket do to the text.

const INDENT: &str = "  ";
const BRACKETS: [(char, char); 3] = [('{', '}'), ('[', ']'), ('(', ')')];

/// A text, split where its selection begins and ends.
pub struct SplitText {
    pub before: String,
    pub selected: String,
    pub after: String,
}

impl SplitText {
    /// Keeps the line's indent, and adds to it after an opening bracket.
    pub fn break_line(mut self) -> Self {
        let line = &self.before[self.line_start()..];
        let indent = line[..line.len() - line.trim_start().len()].to_owned();
        let opened = BRACKETS.into_iter().find(|&(opening, _)| line.trim_end().ends_with(opening));
        self.before += &format!("\n{indent}");
        if let Some((_, closing)) = opened {
            self.before += INDENT;
            if self.after.starts_with(closing) {
                self.after = format!("\n{indent}{}", self.after);
            }
        }
        Self { selected: String::new(), ..self }
    }

    /// `None` unless the bracket begins an indented line, which it then moves back.
    pub fn close_bracket(self, bracket: &str) -> Option<Self> {
        let is_first_in_line = self.before[self.line_start()..].trim().is_empty();
        let kept = self.before.strip_suffix(INDENT).filter(|_| is_first_in_line)?;
        Some(Self { before: format!("{kept}{bracket}"), selected: String::new(), ..self })
    }

    /// At the caret, or else each line that has a part of the selection.
    pub fn indent(mut self) -> Self {
        if self.selected.is_empty() {
            self.before += INDENT;
            return self;
        }
        self.change_lines(
            |line| if line.trim().is_empty() { line.to_owned() } else { format!("{INDENT}{line}") },
        )
    }

    pub fn outdent(mut self) -> Self {
        let outdented = |line: &str| {
            let shorter = line.strip_prefix(INDENT).or_else(|| line.strip_prefix([' ', '\t']));
            shorter.unwrap_or(line).to_owned()
        };
        if !self.selected.is_empty() {
            return self.change_lines(outdented);
        }
        let left_of_caret = self.before.split_off(self.line_start());
        let rest = outdented(&format!("{left_of_caret}{}", self.after));
        let (left, after) = rest.split_at(rest.len().saturating_sub(self.after.len()));
        Self { before: self.before + left, selected: self.selected, after: after.to_owned() }
    }

    /// The selection grows to the start of its first line.
    fn change_lines(mut self, change: impl Fn(&str) -> String) -> Self {
        let lines = self.before.split_off(self.line_start()) + &self.selected;
        Self { selected: lines.split_inclusive('\n').map(change).collect(), ..self }
    }

    fn line_start(&self) -> usize {
        self.before.rfind('\n').map_or(0, |line_break| line_break + 1)
    }
}
