//! A position while it is being set up.

use tictactoe_shared::{Mark, Position, Rules, Square};

use crate::{
    board::Picture,
    study::{SetUpError, Study, set_up},
};

#[derive(Clone, PartialEq)]
pub struct PositionDraft {
    rules: Rules,
    cells: Vec<Option<Mark>>,
    /// In Ultimate it decides where the next move goes.
    latest: Option<Square>,
    /// What a tap puts on a square.
    pub mark: Mark,
    /// Who is to move, if both have as many marks.
    pub preferred: Mark,
}

impl PositionDraft {
    pub fn of(position: &Position) -> Self {
        let (mover, latest) = (position.turn().mark, position.moves().last().copied());
        Self {
            rules: position.rules(),
            cells: position.cells().to_vec(),
            latest,
            mark: mover,
            preferred: position.start().turn_at(0).mark,
        }
    }

    /// Puts the chosen mark there, or removes it if it is there already.
    pub fn toggle(&mut self, square: Square) {
        let Some(cell) = self.cells.get_mut(square.index()) else { return };
        *cell = (*cell != Some(self.mark)).then_some(self.mark);
        self.latest = cell.map(|_| square);
    }

    pub fn clear(&mut self) {
        self.cells.fill(None);
        self.latest = None;
    }

    /// Who is to move, where the number of marks settles that.
    pub fn forced_mover(&self) -> Option<Mark> {
        let count = |mark| self.cells.iter().filter(|&&cell| cell == Some(mark)).count();
        [Mark::X, Mark::O].into_iter().find(|&mark| count(mark) < count(mark.other()))
    }

    /// No square counts as playable, so that a finger needs one tap: here a wrong one costs nothing.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of(&Study::new(self.rules).position(), false);
        picture.blocks.clear();
        for (cell, &mark) in picture.cells.iter_mut().zip(&self.cells) {
            (cell.mark, cell.is_last) =
                (mark, self.rules == Rules::Ultimate && self.latest == Some(cell.square));
        }
        picture
    }

    pub fn to_study(&self) -> Result<Study, SetUpError> {
        let position = set_up(self.rules, &self.cells, self.preferred, self.latest)?;
        Ok(Study::of_game(position, usize::MAX))
    }
}
