//! A board in plain text.

use std::fmt;

use tictactoe_shared::{Mark, Position, Rules, Square};

/// On a larger board, so many numbers would hide the marks.
const MAX_NUMBERED: usize = 25;

pub struct Diagram<'a> {
    position: &'a Position,
    /// What some squares show in place of their contents. A square's first label counts.
    labels: Vec<(Square, String)>,
}

impl<'a> Diagram<'a> {
    pub const fn of(position: &'a Position) -> Self {
        Self { position, labels: Vec::new() }
    }

    pub fn label(mut self, square: Square, label: String) -> Self {
        self.labels.push((square, label));
        self
    }

    fn cell(&self, square: Square) -> String {
        let label = self.labels.iter().find(|(labelled, _)| *labelled == square);
        match (label, self.position.cells()[square.index()]) {
            (Some((_, label)), _) => label.clone(),
            (None, Some(mark)) => mark.to_string(),
            (None, None) if self.is_numbered(square) => square.to_string(),
            (None, None) => ".".to_owned(),
        }
    }

    /// In Ultimate, the numbers show where the next move may go.
    fn is_numbered(&self, square: Square) -> bool {
        match self.position.rules() {
            Rules::Ultimate => self.position.legal().any(|legal| legal == square),
            rules => rules.size() <= MAX_NUMBERED,
        }
    }

    /// Such as `X has won small boards 1, 5.`
    fn small_boards_of(&self, mark: Mark) -> Option<String> {
        let owners = self.position.small_boards().into_iter().zip(1..);
        let won = Vec::from_iter(
            owners.filter(|(owner, _)| *owner == Some(mark)).map(|(_, number)| format!("{number}")),
        );
        let plural = if won.len() == 1 { "" } else { "s" };
        (!won.is_empty()).then(|| format!("{mark} has won small board{plural} {}.", won.join(", ")))
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        // How many squares lie between two ruled lines.
        let group = match rules {
            Rules::Ultimate => 3,
            _ if rules.size() <= MAX_NUMBERED => 1,
            _ => rules.width().max(rules.height()),
        };
        let cells = Vec::from_iter(rules.squares().map(|square| self.cell(square)));
        let width = |column| {
            cells.iter().skip(column).step_by(rules.width()).fold(3, |width, cell| cell.len().max(width))
        };
        let widths = Vec::from_iter((0..rules.width()).map(width));
        let line = |cells: &[String], joint| {
            let parts = Vec::from_iter(cells.chunks(group).map(|cells| cells.concat()));
            format!("    {}", parts.join(joint).trim_end())
        };
        let row = |cells: &[String]| {
            line(
                &Vec::from_iter(cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:^width$}"))),
                "|",
            )
        };
        let rows = Vec::from_iter(cells.chunks(rules.width()).map(row));
        let rule = line(&Vec::from_iter(widths.iter().map(|&width| "-".repeat(width))), "+");
        let bands = Vec::from_iter(rows.chunks(group).map(|rows| rows.join("\n")));
        write!(out, "{}", bands.join(&format!("\n{rule}\n")))?;
        let won =
            Vec::from_iter([Mark::X, Mark::O].into_iter().filter_map(|mark| self.small_boards_of(mark)));
        if won.is_empty() { Ok(()) } else { write!(out, "\n\n    {}", won.join(" ")) }
    }
}
