//! Wording that several screens share.

use tictactoe_shared::Rules;

/// Turns a cause such as `the game is over` into a sentence.
pub fn sentence(cause: &str) -> String {
    let mut text = cause.replace('`', "");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    text
}

pub fn game_name(rules: Rules) -> String {
    let Rules::Grid(grid) = rules else { return "Ultimate".to_owned() };
    let shape = format!("{}×{}, {} in a row", grid.width(), grid.height(), grid.line());
    match (rules.size(), grid.is_misere()) {
        (9, false) => "Classic".to_owned(),
        (9, true) => "Misère".to_owned(),
        (_, false) => shape,
        (_, true) => shape + " loses",
    }
}

/// A code in groups of four, which is easier to read out.
pub fn grouped(code: &str) -> String {
    code.as_bytes().chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}
