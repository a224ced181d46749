//! Gomocup's record of a game of five in a row.
//!
//! After a heading such as `Piskvorky 15x15, 11:11, 0`, each move is a line of column, row and time, counted
//! from 1 at the top left. The players' names and the result follow.

use tictactoe_shared::{Grid, PlayError, Rules, Square};

use super::outcome::{Alteration, Record, RecordError, quote};
use crate::study::lines::Study;

/// The first word, in lower case.
pub const HEADING: &str = "piskvorky";
const LINE: usize = 5;

pub fn read(text: &str) -> Result<Record, RecordError> {
    let (width, height) = size(text).ok_or(RecordError::PsqHeading)?;
    let points = points_of(text, width, height)?;
    let too_wide = RecordError::PsqTooWide { width, height };
    let left = margin(width, points.iter().map(|point| point.0)).ok_or(too_wide.clone())?;
    let top = margin(height, points.iter().map(|point| point.1)).ok_or(too_wide)?;
    let rules = Grid::new(width.min(Grid::MAX_SIDE), height.min(Grid::MAX_SIDE), LINE, false)
        .map(Rules::Grid)
        .map_err(|_| RecordError::PsqHeading)?;

    let is_trimmed = rules.size() < width.saturating_mul(height);
    let mut alterations = Vec::from_iter(is_trimmed.then_some(Alteration::Trimmed { width, height }));
    let mut study = Study::new(rules);
    for (number, (column, row)) in (1..).zip(points) {
        match study.play(Square::from_index((row - top) * rules.width() + column - left)) {
            Ok(()) => {}
            Err(PlayError::GameOver) => {
                alterations.push(Alteration::EndedEarly { moves: number - 1 });
                break;
            }
            Err(cause) => return Err(RecordError::Illegal { number, cause, rules }),
        }
    }
    Ok(Record { study, alterations })
}

fn size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.strip_prefix(HEADING)?.split([',', '\n']).next()?.split_once('x')?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Each move's column and row, counted from 0.
fn points_of(text: &str, width: usize, height: usize) -> Result<Vec<(usize, usize)>, RecordError> {
    let numbers_in = |line: &str| -> Option<Vec<i64>> {
        let numbers: Vec<i64> =
            line.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
        (numbers.len() >= 2).then_some(numbers)
    };
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty()).collect();
    let count = lines.iter().rposition(|(_, line)| numbers_in(line).is_some()).ok_or(RecordError::Empty)? + 1;
    let within =
        |number: i64, length: usize| usize::try_from(number).ok()?.checked_sub(1).filter(|&at| at < length);
    let point = |&(line, text): &(usize, &str)| {
        numbers_in(text)
            .and_then(|numbers| within(numbers[0], width).zip(within(numbers[1], height)))
            .ok_or_else(|| RecordError::PsqLine { line, quoted: quote(text.trim()) })
    };
    lines[..count].iter().map(point).collect()
}

/// How many of the first rows or columns to leave off a side of this length, so that the rest fit our largest
/// board with the moves as central as they can be.
fn margin(length: usize, used: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let (least, most) = (used.clone().min()?, used.max()?);
    let spare = Grid::MAX_SIDE.checked_sub(most - least + 1)?;
    Some(least.saturating_sub(spare / 2).min(length.saturating_sub(Grid::MAX_SIDE)))
}
