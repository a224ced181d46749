//! Wording that several screens share.

use tictactoe_shared::{Grid, Rules};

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

pub struct Preset {
    pub name: &'static str,
    /// A square grid's side, its line, and whether a line loses. `None` is Ultimate.
    grid: Option<(usize, usize, bool)>,
    /// A few moves, for its picture.
    pub sample: &'static [u8],
}

pub const PRESETS: [Preset; 5] = [
    Preset { name: "Classic", grid: Some((3, 3, false)), sample: &[5, 3, 1, 4, 9] },
    Preset { name: "Misère", grid: Some((3, 3, true)), sample: &[5, 1, 9, 2, 8] },
    Preset { name: "4×4", grid: Some((4, 4, false)), sample: &[6, 7, 11, 1, 10] },
    Preset {
        name: "Five in a row",
        grid: Some((15, 5, false)),
        sample: &[113, 114, 97, 129, 99, 98, 127, 85, 141, 128],
    },
    Preset { name: "Ultimate", grid: None, sample: &[41, 31, 11, 33, 17, 42, 45, 53] },
];

impl Preset {
    pub fn rules(&self) -> Rules {
        let grid =
            |(side, line, misere)| Grid::new(side, side, line, misere).map_or(Rules::CLASSIC, Rules::Grid);
        self.grid.map_or(Rules::Ultimate, grid)
    }
}

pub fn game_name(rules: Rules) -> String {
    match (PRESETS.iter().find(|preset| preset.rules() == rules), rules) {
        (None, Rules::Grid(grid)) => {
            format!(
                "{}×{}, {} in a row{}",
                grid.width(),
                grid.height(),
                grid.line(),
                if grid.is_misere() { " loses" } else { "" }
            )
        }
        (preset, _) => preset.map_or("", |preset| preset.name).to_owned(),
    }
}

/// Short enough to stand under the board.
pub fn rules_in_brief(rules: Rules) -> String {
    match rules {
        Rules::Grid(grid) => {
            format!("{} in a row {}.", grid.line(), if grid.is_misere() { "loses" } else { "wins" })
        }
        Rules::Ultimate => "Each move picks the next small board.".to_owned(),
    }
}

pub fn rules_in_full(rules: Rules) -> String {
    let Rules::Grid(grid) = rules else {
        return "Win three small boards in a line. Your spot in a small board sends your opponent to the matching board, \
            or anywhere if that one is won or full."
            .to_owned();
    };
    let or_more = if grid.line() < grid.width().max(grid.height()) { " or more" } else { "" };
    let outcome = if grid.is_misere() { "loses" } else { "wins" };
    format!(
        "Take turns on a {}×{} grid. The first to get {}{or_more} in a row, across, down or diagonally, {outcome}.",
        grid.width(),
        grid.height(),
        grid.line(),
    )
}

/// A code in groups of four, which is easier to read out.
pub fn grouped(code: &str) -> String {
    code.as_bytes().chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}
