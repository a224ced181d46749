use crate::{Mark, PlayError, Player, Rules, Square, Start, Turn, rules::ultimate};

/// A game at one moment: its rules, how it started, and its moves. Board and turn follow from those.
///
/// [`play`](Self::play) is the only way to add a move, so every position is one that play can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    start: Start,
    moves: Vec<Square>,
    cells: Vec<Option<Mark>>,
    outcome: Option<Outcome>,
}

/// How the board ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last move completed a line.
    Win {
        /// Who made the line, or under misère their opponent.
        winner: Player,
        /// Every square of every line completed, ascending. In Ultimate, small boards from 1 to 9.
        line: Vec<u16>,
    },
    /// No move is left, and there is no line.
    Draw,
}

impl Position {
    /// An empty board.
    pub fn new(rules: Rules, start: Start) -> Self {
        Self { rules, start, moves: Vec::new(), cells: vec![None; rules.size()], outcome: None }
    }

    /// The position after `moves`, or why one of them cannot be played.
    pub fn from_moves(rules: Rules, start: Start, moves: &[Square]) -> Result<Self, PlayError> {
        let mut position = Self::new(rules, start);
        moves.iter().try_for_each(|&square| position.play(square))?;
        Ok(position)
    }

    /// The game being played.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Who moved first, and who has which mark.
    pub const fn start(&self) -> Start {
        self.start
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// What is on each square, row by row.
    pub fn cells(&self) -> &[Option<Mark>] {
        &self.cells
    }

    /// In Ultimate, the mark that has won each small board, row by row. Empty on a grid.
    pub fn small_boards(&self) -> Vec<Option<Mark>> {
        let count = if self.rules == Rules::Ultimate { 9 } else { 0 };
        (0..count).map(|board| ultimate::owner(&self.cells, board)).collect()
    }

    /// The board as text, such as `["O.X", ".O.", "..."]`.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[Option<Mark>]| row.iter().map(|cell| cell.map_or('.', Mark::to_char)).collect();
        self.cells.chunks(self.rules.width()).map(text).collect()
    }

    /// Who is to move or, once the game is over, who would have been.
    pub fn turn(&self) -> Turn {
        self.start.turn_at(self.moves.len())
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether the game has ended.
    pub const fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Who has won, if anyone has.
    pub const fn winner(&self) -> Option<Player> {
        match self.outcome {
            Some(Outcome::Win { winner, .. }) => Some(winner),
            Some(Outcome::Draw) | None => None,
        }
    }

    /// The squares that may be played now, ascending.
    pub fn legal(&self) -> impl Iterator<Item = Square> {
        let is_playable = self.playable_test();
        let free =
            self.rules.squares().filter(|square| !self.is_over() && self.cells[square.index()].is_none());
        free.filter(move |&square| is_playable(square))
    }

    /// Puts the mover's mark on `square`. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        if self.is_over() {
            return Err(PlayError::GameOver);
        }
        self.rules.square(square.number().into())?;
        if self.cells[square.index()].is_some() {
            return Err(PlayError::SquareTaken(square));
        }
        if !self.playable_test()(square) {
            return Err(PlayError::WrongBoard(square));
        }
        let mover = self.turn();
        self.cells[square.index()] = Some(mover.mark);
        self.moves.push(square);
        self.outcome = self.judge(square, mover);
        Ok(())
    }

    /// The position after `square`, leaving this one as it is.
    pub fn after(&self, square: Square) -> Result<Self, PlayError> {
        let mut next = self.clone();
        next.play(square).map(|()| next)
    }

    /// Takes back the last move, and says which it was.
    pub fn undo(&mut self) -> Option<Square> {
        let square = self.moves.pop()?;
        self.cells[square.index()] = None;
        self.outcome = None;
        Some(square)
    }

    /// Tells whether a square lies in the part of the board where the mover may play.
    fn playable_test(&self) -> impl Fn(Square) -> bool + use<> {
        let last = self.moves.last().map(|square| square.index());
        let boards = (self.rules == Rules::Ultimate).then(|| ultimate::playable_boards(&self.cells, last));
        move |square| boards.is_none_or(|boards| boards[ultimate::board_of(square.index())])
    }

    fn judge(&self, last: Square, mover: Turn) -> Option<Outcome> {
        let line = match self.rules {
            Rules::Grid(grid) => grid.lines_through(&self.cells, last.index(), mover.mark),
            Rules::Ultimate => ultimate::lines_completed(&self.cells, last.index()),
        };
        if line.is_empty() {
            // Counting, where that is enough, keeps the replay of a large grid from being quadratic.
            let is_full = match self.rules {
                Rules::Grid(_) => self.moves.len() == self.cells.len(),
                Rules::Ultimate => self.legal().next().is_none(),
            };
            return is_full.then_some(Outcome::Draw);
        }
        Some(Outcome::Win {
            winner: if self.rules.is_misere() { mover.player.other() } else { mover.player },
            line: line.into_iter().map(|index| Square::from_index(index).number()).collect(),
        })
    }
}
