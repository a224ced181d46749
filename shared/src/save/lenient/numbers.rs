//! Decides what the numbers on a board stand for, where the rest of the board leaves no doubt.

use super::symbol::Symbol;
use crate::{Mark, save::error::SaveError};

pub(super) fn cells(symbols: &[Symbol]) -> Result<Vec<Option<Mark>>, SaveError> {
    let has = |symbol| symbols.contains(&symbol);
    let first_number = [0, 1].into_iter().find(|&first| is_numbered_from(first, symbols));
    let cell = |(index, &symbol): (usize, &Symbol)| match symbol {
        Symbol::Mark(mark) => Ok(Some(mark)),
        Symbol::Blank => Ok(None),
        Symbol::Number(_) if first_number.is_some() => Ok(None),
        Symbol::Number(0) if !has(Symbol::Blank) => Ok(None),
        Symbol::Number(number) => Err(SaveError::UnclearNumber(number)),
        Symbol::TypedZero if index == 0 && first_number == Some(0) => Ok(None),
        // Beside a real O, and with nothing else for an empty square, it may well be one.
        Symbol::TypedZero if has(Symbol::Mark(Mark::O)) && !has(Symbol::Blank) && first_number.is_none() => {
            Err(SaveError::UnclearNumber(0))
        }
        Symbol::TypedZero => Ok(Some(Mark::O)),
    };
    symbols.iter().enumerate().map(cell).collect()
}

/// Whether every empty square shows its own number, counted from `first`.
fn is_numbered_from(first: i64, symbols: &[Symbol]) -> bool {
    let fits = |(own, &symbol): (i64, &Symbol)| match symbol {
        Symbol::Number(number) => number == own,
        Symbol::Blank => false,
        Symbol::Mark(_) | Symbol::TypedZero => true,
    };
    // In `120000000`, the players' numbers are on their own squares by chance.
    let is_no_code = |symbol: &Symbol| matches!(symbol, Symbol::Mark(_) | Symbol::Number(3..));
    (first..).zip(symbols).all(fits)
        && symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(_)))
        && symbols.iter().any(is_no_code)
}
