//! What Enter, Tab, a closing bracket and Undo do to the text and its selection.

const INDENT: &str = "  ";
const BRACKETS: [(char, char); 3] = [('{', '}'), ('[', ']'), ('(', ')')];

/// A text, split where its selection begins and ends.
pub struct SplitText {
    pub before: String,
    pub selected: String,
    pub after: String,
}

impl SplitText {
    /// `text`, with the caret where it last differs from `other`.
    pub fn at_last_difference(text: &str, other: &str) -> Self {
        let same_start = shared_bytes(text.chars(), other.chars());
        let same_end = shared_bytes(text[same_start..].chars().rev(), other[same_start..].chars().rev());
        let (before, after) = text.split_at(text.len() - same_end);
        Self { before: before.to_owned(), selected: String::new(), after: after.to_owned() }
    }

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

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(shared, _)| shared.len_utf8()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `«` and `»` mark the selection, and `|` a caret.
    fn parse(marked: &str) -> SplitText {
        let marked = marked.replace('|', "«»");
        let [before, selected, after] =
            Vec::from_iter(marked.split(['«', '»']).map(str::to_owned)).try_into().unwrap();
        SplitText { before, selected, after }
    }

    fn marked(SplitText { before, selected, after }: SplitText) -> String {
        format!("{before}«{selected}»{after}").replace("«»", "|")
    }

    #[track_caller]
    fn check(edit: fn(SplitText) -> SplitText, before: &str, after: &str) {
        assert_eq!(marked(edit(parse(before))), after);
    }

    #[test]
    fn enter_keeps_the_indent_and_adds_to_it_after_an_opening_bracket() {
        check(SplitText::break_line, "  a«b»c", "  a\n  |c");
        check(SplitText::break_line, "  if (a) { |", "  if (a) { \n    |");
        check(SplitText::break_line, "[|]", "[\n  |\n]");
    }

    #[test]
    fn a_closing_bracket_moves_back_only_an_indented_line_that_it_begins() {
        let close = |text| parse(text).close_bracket("}").map(marked);
        assert_eq!(close("{\n    |").as_deref(), Some("{\n  }|"));
        assert_eq!([close("{\n|"), close("  a  |")], [None, None]);
    }

    #[test]
    fn tab_indents_at_the_caret_or_each_selected_line_that_has_text() {
        check(SplitText::indent, "a|b", "a  |b");
        check(SplitText::indent, "x\na«b\n\nc»d", "x\n«  ab\n\n  c»d");
    }

    #[test]
    fn shift_tab_outdents_and_keeps_the_caret_in_its_line() {
        check(SplitText::outdent, "[\n  1|\n]", "[\n1|\n]");
        check(SplitText::outdent, "x\n |   😀", "x\n|  😀");
        check(SplitText::outdent, "«   a\n b\n\tc\nd»", "« a\nb\nc\nd»");
    }

    #[test]
    fn undo_puts_the_caret_where_the_texts_last_differ() {
        for (text, other, expected) in [("a😀c", "aéc", "a😀|c"), ("ac", "abc", "a|c"), ("aa", "aaa", "aa|")]
        {
            assert_eq!(marked(SplitText::at_last_difference(text, other)), expected);
        }
    }
}
