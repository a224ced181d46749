//! Squares as people see them: a column letter from the left and a row number from the bottom, such as `h8`.

use crate::{Rules, Square};

/// Whether the board has coordinates. On 3×3 people use the numbers 1 to 9 instead.
pub const fn are_shown(rules: Rules) -> bool {
    rules.size() > 9
}

/// The letter of a column, counted from 0.
pub const fn column_letter(column: usize) -> char {
    (b'a' + column as u8) as char
}

/// What people call a square.
pub fn name_of(rules: Rules, square: Square) -> String {
    if !are_shown(rules) {
        return square.to_string();
    }
    let (column, row) = (square.index() % rules.width(), square.index() / rules.width());
    format!("{}{}", column_letter(column), rules.height().saturating_sub(row))
}

/// The square that a coordinate in lower case, or a number, names on this board.
pub fn square_named(rules: Rules, name: &str) -> Option<Square> {
    let Some(letter) = name.bytes().next().filter(u8::is_ascii_lowercase) else {
        return rules.square(name.parse().ok()?).ok();
    };
    let (column, row_number) = (usize::from(letter - b'a'), name.get(1..)?.parse::<i64>().ok()?);
    let row = rules.height().checked_sub(row_number.try_into().ok()?)?;
    (column < rules.width() && row < rules.height()).then(|| Square::from_index(row * rules.width() + column))
}
