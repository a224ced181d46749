//! Removes the comments from a drawing, in which spaces count and `#` and `/` have other uses.

use super::{row::is_bar, symbol::Symbol};

/// The text without its comments, with everything else on its line.
pub(super) fn strip(text: &str) -> String {
    text.split('\n').map(before_comment).collect::<Vec<_>>().join("\n")
}

pub(super) fn before_comment(line: &str) -> &str {
    let Some(start) = line.find('#').into_iter().chain(line.find("//")).min() else { return line };
    let (row, comment) = line.split_at(start);
    if row.trim().is_empty() {
        return "";
    }
    // In `X # O` and `| # | A | B | C |`, the sign is a square or a heading.
    let is_square = |next: char| "#/ ".contains(next) || Symbol::is_mark_or_blank(next);
    let is_drawn = comment.chars().all(is_square) || comment.contains(is_bar);
    let row = row.strip_suffix(' ').unwrap_or(row);
    // Before a wide gap, `X O` may be a whole row or the first two squares of one.
    let marks = row.trim_end();
    let is_unclear = marks.chars().count() <= 3 && marks.contains(' ') && row.ends_with("  ");
    if is_drawn || is_unclear { line } else { row }
}
