//! Takes a board out of what is written around it: a heading, whose turn it is, and NumPy's call.

use super::{
    comment::before_comment,
    symbol::{Symbol, is_quote},
};
use crate::Mark;

/// The words of a line that gives the turn, with `@` for the mark. A list, since `X moved` must not count.
const TURN_PHRASES: [&str; 8] =
    ["@ to move", "@ to play", "@ s turn", "@ is next", "turn @", "next @", "to move @", "player @ s turn"];

/// The text without them, with everything else on its line, and the mark to move.
pub(super) fn strip(text: &str) -> (String, Option<Mark>) {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let turn = lines.iter_mut().find_map(|line| mark_to_move(line).inspect(|_| *line = ""));
    if let Some(first) = lines.iter_mut().find(|line| !before_comment(line).trim().is_empty())
        && first.trim_start().starts_with(char::is_alphabetic)
        && first.trim_end().ends_with(':')
    {
        *first = "";
    }
    let text = lines.join("\n");
    (without_array_call(&text).unwrap_or(text), turn)
}

fn mark_to_move(line: &str) -> Option<Mark> {
    let line = before_comment(line).trim_end().trim_end_matches(['.', ';']).to_ascii_lowercase();
    let is_gap = |next: char| next.is_whitespace() || is_quote(next) || ":=".contains(next);
    let mut words: Vec<&str> =
        line.split(is_gap).filter(|word| !["", "let", "const", "var"].contains(word)).collect();
    let mark = words.iter_mut().find_map(|word| {
        let Symbol::Mark(mark) = Symbol::from_text(word)? else { return None };
        *word = "@";
        Some(mark)
    })?;
    TURN_PHRASES.contains(&words.join(" ").as_str()).then_some(mark)
}

/// Leaves the list of `np.array([…], dtype=object)`.
fn without_array_call(text: &str) -> Option<String> {
    let (before, call) = text.split_once("array(")?;
    let (arguments, after) = call.split_once(')')?;
    let list = arguments.split_once("dtype").map_or(arguments, |(list, _)| list);
    Some([before.trim_end_matches("np.").trim_end_matches("numpy."), list, after].concat())
}
