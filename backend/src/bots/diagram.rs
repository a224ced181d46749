//! A board in plain text.

use std::fmt;

use tictactoe_shared::{Position, Rules, Square};

/// On a larger board, so many numbers would hide the marks.
const MOST_NUMBERED: usize = 25;

pub struct Diagram<'a> {
    position: &'a Position,
    /// Squares to show by their numbers, each between two signs.
    flagged: Vec<(Square, [char; 2])>,
}

impl<'a> Diagram<'a> {
    pub const fn of(position: &'a Position) -> Self {
        Self { position, flagged: Vec::new() }
    }

    pub fn flag(mut self, square: Square, signs: [char; 2]) -> Self {
        self.flagged.push((square, signs));
        self
    }

    fn cell(&self, square: Square) -> String {
        let rules = self.position.rules();
        let flag = self.flagged.iter().find(|(flagged, _)| *flagged == square);
        match (flag, self.position.cells()[square.index()]) {
            (Some((_, [before, after])), _) => format!("{before}{square}{after}"),
            (None, Some(mark)) => mark.to_string(),
            (None, None) if rules.size() <= MOST_NUMBERED => square.to_string(),
            (None, None) => ".".to_owned(),
        }
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        // How many squares lie between two ruled lines.
        let group = match rules {
            Rules::Ultimate => 3,
            _ if rules.size() <= MOST_NUMBERED => 1,
            _ => rules.width().max(rules.height()),
        };
        let cells = Vec::from_iter(rules.squares().map(|square| self.cell(square)));
        let room = |column| {
            cells.iter().skip(column).step_by(rules.width()).fold(3, |room, cell| cell.len().max(room))
        };
        let rooms = Vec::from_iter((0..rules.width()).map(room));
        let line = |cells: &[String], joint| {
            let parts = Vec::from_iter(cells.chunks(group).map(|cells| cells.concat()));
            format!("    {}", parts.join(joint).trim_end())
        };
        let row = |cells: &[String]| {
            line(&Vec::from_iter(cells.iter().zip(&rooms).map(|(cell, &room)| format!("{cell:^room$}"))), "|")
        };
        let rows = Vec::from_iter(cells.chunks(rules.width()).map(row));
        let rule = line(&Vec::from_iter(rooms.iter().map(|&room| "-".repeat(room))), "+");
        let bands = Vec::from_iter(rows.chunks(group).map(|rows| rows.join("\n")));
        write!(out, "{}", bands.join(&format!("\n{rule}\n")))
    }
}
