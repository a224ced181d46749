//! A list of moves, such as `h8 i9 j8`.

use tictactoe_shared::{Grid, Preset, Rules, coordinates::square_named};

use super::outcome::{RecordError, quote};
use crate::study::lines::Study;

/// What may follow the last move.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// They are played under `rules`, or as five in a row if that board is too small for them.
pub fn read(text: &str, rules: Rules) -> Result<Study, RecordError> {
    let moves = RESULTS.iter().find_map(|result| without_last_word(text, result));
    let names = names_in(moves.unwrap_or(text));
    if names.is_empty() {
        return Err(RecordError::Empty);
    }
    let rules = board_for(&names, rules);
    let mut study = Study::new(rules);
    for (number, name) in (1..).zip(names) {
        let missing = || RecordError::NoSuchSquare { number, quoted: quote(name), rules };
        let square = square_named(rules, name).ok_or_else(missing)?;
        study.play(square).map_err(|cause| RecordError::Illegal { number, cause, rules })?;
    }
    Ok(study)
}

fn without_last_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.strip_suffix(word).filter(|rest| rest.ends_with(char::is_whitespace))
}

/// The first board that holds every square, or else the one on which the error comes latest.
fn board_for(names: &[&str], rules: Rules) -> Rules {
    // A number means another square on each board, so only coordinates can choose one.
    if names.iter().all(|name| name.starts_with(|first: char| first.is_ascii_digit())) {
        return rules;
    }
    let reach = |rules: Rules| names.iter().take_while(|name| square_named(rules, name).is_some()).count();
    let largest = Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE, 5, false).map_or(rules, Rules::Grid);
    let better = |best, next| if reach(next) > reach(best) { next } else { best };
    [Preset::FiveInARow.rules(), largest].into_iter().fold(rules, better)
}

/// Splits at spaces and punctuation, and within `h8i9`. The `1.` of `1. h8 i9` counts moves, and is left out.
fn names_in(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for word in text.split(|character: char| character.is_whitespace() || ",;-–、".contains(character)) {
        let after_count = word.trim_start_matches(|character: char| character.is_ascii_digit());
        let mut rest = after_count.strip_prefix(['.', ')']).unwrap_or(word).trim_matches('.');
        while !rest.is_empty() {
            let ends_name = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_lowercase();
            let length = rest.as_bytes().windows(2).position(ends_name).map_or(rest.len(), |at| at + 1);
            let (name, after) = rest.split_at(length);
            names.push(name);
            rest = after;
        }
    }
    names
}
