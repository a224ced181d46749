//! Why a save was refused.
#![allow(missing_docs, reason = "each variant's message says what it means")]

use crate::{EncodingError, Mark, NameError, ParseLevelError, PlayError, Square, rules::RulesError};

const BOARD_EXAMPLE: &str = r#"a list of rows, such as ["O.X", ".O.", "..."]"#;
const TURN_EXAMPLE: &str = r#"such as {"player": 1, "mark": "X"}"#;

/// Why a save was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is over 64 KiB, which is too large for a save")]
    TooLarge,
    #[error(transparent)]
    Encoding(#[from] EncodingError),
    #[error("it is not JSON: it is empty")]
    Empty,
    /// The JSON parser's own account.
    #[error("it is not JSON: {0}")]
    Syntax(String),
    #[error("it is not JSON: line {line}, {quoted}, is not a row of a board either")]
    NotARow { line: usize, quoted: String },
    #[error("it is not JSON: it is also too short for a board")]
    TooShort,
    #[error("it has several fenced blocks: keep only the one with the save")]
    SeveralBlocks,
    #[error("a save is a board, or a JSON object with a `board`")]
    NotAnObject,
    #[error("`format` must be a whole number, from 1")]
    FormatNotANumber,
    #[error("its `format` is {found}, from a newer version of the game; this one reads up to {newest}")]
    NewerFormat { found: u64, newest: u64 },
    #[error(transparent)]
    Rules(RulesError),

    #[error("`board` is missing: it is {BOARD_EXAMPLE}")]
    BoardMissing,
    #[error("`board` must be {BOARD_EXAMPLE}")]
    BoardNotRows,
    #[error("`board` must have {expected} rows, not {found}, unless `rules` gives another size")]
    RowCount { expected: usize, found: usize },
    #[error(
        "row {row} of `board` must have {expected} squares, not {found}, unless `rules` gives another size"
    )]
    RowLength { row: usize, expected: usize, found: usize },
    #[error("`board` must have {expected} squares, not {found}, unless `rules` gives another size")]
    SquareCount { expected: usize, found: usize },
    #[error("row {row} of `board` has {quoted}, but a square is X, O or a dot")]
    UnknownSquare { row: usize, quoted: String },
    #[error("`board` has the number {0}, which could be X, O or an empty square: write X, O or a dot")]
    UnclearNumber(i64),

    #[error("`turn` is missing: it says who is to move, {TURN_EXAMPLE}")]
    TurnMissing,
    #[error(r#"either X or O could be next: add a `turn`, as in {{"board": …, "turn": "X"}}"#)]
    TurnUnsettled,
    #[error("`turn` must be \"X\", \"O\" or an object, {TURN_EXAMPLE}")]
    TurnNotAnObject,
    #[error("`turn.player` must be the number 1 or 2")]
    TurnPlayer,
    #[error("`turn.mark` must be \"X\" or \"O\"")]
    TurnMark,

    #[error("`moves` is missing, and an Ultimate save needs it")]
    MovesMissing,
    #[error("`moves` must be a list of square numbers")]
    MovesNotNumbers,
    #[error("move {number} of `moves` cannot be played: {cause}")]
    IllegalMove { number: usize, cause: PlayError },
    #[error(
        "`moves` and `turn` disagree with `board`: they make square {square} {}, but there it is {}",
        describe(*by_moves),
        describe(*on_board)
    )]
    MovesDisagree { square: Square, by_moves: Option<Mark>, on_board: Option<Mark> },

    /// Here and below, `next` is the mark that `turn` names.
    #[error("`board` has {of_next} {next} and {of_previous} {}, but players take turns", next.other())]
    UnevenCounts { next: Mark, of_next: usize, of_previous: usize },
    #[error(
        "`board` has {of_next} {next} and {of_previous} {previous}, so `turn` must be {previous}'s, not {next}'s",
        previous = next.other()
    )]
    WrongTurn { next: Mark, of_next: usize, of_previous: usize },
    #[error("both X and O have a line, but the first line ends the game")]
    BothHaveLines,
    #[error("{next} has a line, which ends the game, but {} moved last", next.other())]
    MoveAfterLine { next: Mark },
    #[error("no single move makes all of {0}'s lines, but the first line ends the game")]
    SeparateLines(Mark),
    #[error(transparent)]
    Unplayable(PlayError),

    #[error(transparent)]
    Name(#[from] NameError),
    #[error("a `name` must be text")]
    NameNotText,
    #[error("`players` must be a list of two")]
    PlayersNotTwo,
    #[error("each of the `players` must be an object, such as {{\"name\": \"Ann\"}}")]
    PlayerNotAnObject,
    #[error("only one of the `players` can be a computer")]
    TwoComputers,
    #[error("`computer` is unknown: {0}")]
    UnknownLevel(ParseLevelError),
}

fn describe(cell: Option<Mark>) -> String {
    cell.map_or("empty".to_owned(), |mark| mark.to_string())
}

impl SaveError {
    /// Whether the file could not be read as JSON or as a board at all.
    pub const fn is_syntax(&self) -> bool {
        matches!(
            self,
            Self::Encoding(_) | Self::Empty | Self::Syntax(_) | Self::NotARow { .. } | Self::TooShort
        )
    }
}
