//! Splits a line of text into its squares.

use super::symbol::is_quote;

pub(super) fn is_bar(character: char) -> bool {
    "|│┃║｜".contains(character)
}

/// The squares of each line, which should have `count`.
pub(super) fn split<'a>(lines: &[&'a str], count: usize) -> Vec<Vec<&'a str>> {
    let unframed: Option<Vec<&str>> = lines.iter().map(|line| inside_frame(line, count)).collect();
    let lines = unframed.as_deref().unwrap_or(lines);
    let compact = are_compact(lines, count);
    lines.iter().map(|line| if compact { characters(line) } else { squares(line, count) }).collect()
}

/// Whether each character of every line is a square. Only then can `X O` be told from two squares.
pub(super) fn are_compact(lines: &[&str], count: usize) -> bool {
    lines
        .iter()
        .all(|line| line.chars().count() == count && !line.contains(is_separator) && !line.contains(is_quote))
}

/// The inside of a line that has bars at its ends only, such as `| X O . |`.
fn inside_frame(line: &str, count: usize) -> Option<&str> {
    let inside = line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    // Bars around a centred square, as in `   | X |   `, read the same with or without the frame.
    let length = inside.chars().count();
    ((count..=2 * count + 1).contains(&length) && !inside.contains(is_bar)).then_some(inside)
}

fn characters(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).collect()
}

/// The line's `count` squares, or else as many as it seems to have.
fn squares(line: &str, count: usize) -> Vec<&str> {
    if line.contains(is_separator) {
        return parts(line, is_separator, count);
    }
    if line.contains(is_quote) {
        return quoted(line);
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        _ if words.len() == count => words,
        [word] if word.chars().count() == count => characters(word),
        [_] | [] => spaced_out(line, count).unwrap_or_else(|| characters(line)),
        _ => spaced_out(line, count).unwrap_or(words),
    }
}

/// What stands between separators. A blank end is a border, unless it is needed to make up `count`.
pub(super) fn parts(line: &str, is_separator: impl Fn(char) -> bool, count: usize) -> Vec<&str> {
    let parts: Vec<&str> = line.split(is_separator).collect();
    let is_blank = |part: &str| part.trim().is_empty();
    match parts[..] {
        _ if parts.len() == count => parts,
        [first, ref inner @ .., last] if is_blank(first) && is_blank(last) && inner.len() >= count => {
            inner.to_vec()
        }
        // A bar at each end may be a frame around too few squares, but a comma is never a frame.
        _ if line.starts_with(is_bar) => parts,
        [ref squares @ .., last] if is_blank(last) && squares.len() == count => squares.to_vec(),
        _ => parts,
    }
}

fn is_separator(character: char) -> bool {
    is_bar(character) || ",;\t".contains(character)
}

/// Squares as NumPy prints them: `'X' ' ' None`.
fn quoted(line: &str) -> Vec<&str> {
    let mut squares = Vec::new();
    for (index, piece) in line.split(is_quote).enumerate() {
        if index % 2 == 1 {
            squares.push(piece);
        } else {
            squares.extend(piece.split_whitespace());
        }
    }
    squares
}

/// Squares with a space between them, where an empty square is a space too: `X   O`.
fn spaced_out(line: &str, count: usize) -> Option<Vec<&str>> {
    let characters = characters(line);
    let every_other = |first| characters.iter().copied().skip(first).step_by(2);
    (0..2)
        .find(|&first| every_other(first).count() == count && every_other(1 - first).all(|gap| gap == " "))
        .map(|first| every_other(first).collect())
}
