use tictactoe_shared::{PlayError, Position, Rules, Square, Start};

/// Lines of play from one position, and a place in one of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The line being followed, to its end.
    pub(super) line: Position,
    /// The moves of the other lines, the latest first.
    pub(super) others: Vec<Vec<Square>>,
    /// How many moves only bring about a position that was set up. Nobody played them, so they are not shown.
    pub(super) given: usize,
    /// How many moves of the line are on the board.
    pub(super) ply: usize,
}

impl Study {
    /// An empty board, on which X starts.
    pub fn new(rules: Rules) -> Self {
        Self::of_game(Position::new(rules, Start::X_FIRST), 0)
    }

    /// At the game's last move. Its first `given` moves only set a position up.
    pub fn of_game(game: Position, given: usize) -> Self {
        let ply = game.moves().len();
        Self { line: game, others: Vec::new(), given: given.min(ply), ply }
    }

    pub const fn line(&self) -> &Position {
        &self.line
    }

    pub const fn given(&self) -> usize {
        self.given
    }

    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// What is on the board.
    pub fn position(&self) -> Position {
        rewound(&self.line, self.ply)
    }

    /// Goes as near to that many moves as the line allows.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.max(self.given).min(self.line.moves().len());
    }

    /// Follows the line that has this move next, or else starts one. The line that is left stays as another.
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        let next = self.position().after(square)?;
        if !self.line.moves().starts_with(next.moves()) {
            let known = self.others.iter().position(|other| other.starts_with(next.moves()));
            let line = match known {
                Some(place) => Position::from_moves(next.rules(), next.start(), &self.others.remove(place))?,
                None => next,
            };
            let left = std::mem::replace(&mut self.line, line);
            if self.ply < left.moves().len() {
                self.others.insert(0, left.moves().to_vec());
            }
        }
        self.ply += 1;
        Ok(())
    }

    /// What other lines play in place of the move that follows `ply` moves.
    pub fn alternatives(&self, ply: usize) -> Vec<Square> {
        let Some((before, [played, ..])) = self.line.moves().split_at_checked(ply) else { return Vec::new() };
        let mut squares = Vec::new();
        for square in self.others.iter().filter_map(|other| other.strip_prefix(before)?.first()) {
            if square != played && !squares.contains(square) {
                squares.push(*square);
            }
        }
        squares
    }
}

/// The game as it stood after `plies` moves.
pub fn rewound(game: &Position, plies: usize) -> Position {
    let mut position = game.clone();
    while position.moves().len() > plies {
        position.undo();
    }
    position
}
