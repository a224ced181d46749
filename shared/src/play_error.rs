use crate::Square;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no square with that number.
    #[error("there is no square {number}: the squares are 1 to {squares}")]
    NoSuchSquare {
        /// The number asked for.
        number: i64,
        /// How many squares there are.
        squares: usize,
    },
    /// The square has a mark.
    #[error("square {0} is already taken")]
    SquareTaken(Square),
    /// In Ultimate, the square's small board is closed, or the last move points to another.
    #[error("square {0} is not on a small board that may be played now")]
    WrongBoard(Square),
}
