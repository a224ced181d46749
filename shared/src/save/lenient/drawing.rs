//! Finds the rows of a board that is written as text.

use super::{
    decoration,
    row::{self, is_bar},
    symbol::Symbol,
};
use crate::{Rules, save::error::SaveError};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Whether the text is long enough for a board, and has no prose.
pub(super) fn is_plausible(text: &str) -> bool {
    text.trim_matches('\n').chars().count() >= Rules::CLASSIC.size() && !has_prose(text)
}

/// Whether the text has words other than squares and one-letter labels.
pub(super) fn has_prose(text: &str) -> bool {
    let is_squares =
        |word: &str| word.chars().all(|next| next.is_ascii_digit() || Symbol::is_mark_or_blank(next));
    let mut words = text.split(|next: char| !next.is_alphanumeric());
    !words.all(|word| word.len() == 1 || is_squares(word) || Symbol::from_text(word).is_some())
}

/// The squares, row by row. The caller checks that rows have the size that `rules` gives.
pub(super) fn rows(text: &str, rules: Rules) -> Result<Vec<Vec<&str>>, SaveError> {
    let mut lines = bracketed(text).unwrap_or_else(|| text.split(['\n', '\r']).collect());
    if lines.len() == rules.size() && text.contains(OPENING) {
        return into_rows(lines, rules);
    }
    lines.retain(|line| !line.is_empty());
    if let [line] = lines[..] {
        return match rows_of_line(line, rules) {
            Some(rows) => Ok(row::split(&rows, rules.width())),
            None => into_rows(row::split(&lines, rules.size()).concat(), rules),
        };
    }
    if lines.len() > rules.height() && !row::are_compact(&lines, rules.width()) {
        lines = decoration::strip(lines, rules);
    }
    Ok(row::split(&lines, rules.width()))
}

/// Cuts one list of all the squares into rows.
pub(super) fn into_rows<T: Clone>(squares: Vec<T>, rules: Rules) -> Result<Vec<Vec<T>>, SaveError> {
    if squares.len() != rules.size() {
        return Err(SaveError::SquareCount { expected: rules.size(), found: squares.len() });
    }
    Ok(squares.chunks(rules.width()).map(<[T]>::to_vec).collect())
}

/// What the innermost brackets hold, as in `[[X, O], [O, X]]` or `[X][O]`, if they hold every square.
fn bracketed(text: &str) -> Option<Vec<&str>> {
    let is_filler =
        |outside: &str| outside.chars().all(|next| next.is_whitespace() || ",;])}".contains(next));
    let mut pieces = text.split(OPENING);
    pieces.next().filter(|before| is_filler(before))?;
    let mut groups = Vec::new();
    for piece in pieces {
        let (inside, outside) =
            piece.split_once(CLOSING).map_or((None, piece), |(inside, outside)| (Some(inside), outside));
        if !is_filler(outside) {
            return None;
        }
        groups.extend(inside);
    }
    Some(groups).filter(|groups| !groups.is_empty())
}

/// The rows of a board on one line, if something stands between them.
fn rows_of_line(line: &str, rules: Rules) -> Option<Vec<&str>> {
    if line.contains('/') {
        return Some(row::parts(line, |next| next == '/', rules.height()));
    }
    if row::are_compact(&[line], rules.size()) {
        return None;
    }
    let separators: [fn(char) -> bool; 3] = [|next| next == ';', is_bar, |next| next == ','];
    let splits = separators.into_iter().map(|separator| row::parts(line, separator, rules.height()));
    let is_whole = |rows: &Vec<&str>| {
        let squares = row::split(rows, rules.width());
        squares.len() == rules.height() && squares.iter().all(|row| row.len() == rules.width())
    };
    splits.chain([line.split_whitespace().collect()]).find(is_whole)
}
