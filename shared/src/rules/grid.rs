use serde::Serialize;

use super::error::RulesError;
use crate::Mark;

/// A grid of 3 to 19 squares a side, on which a line of some length ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Grid {
    width: u8,
    height: u8,
    line: u8,
    misere: bool,
}

/// Steps of (column, row) along a row, a column and the two diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

impl Grid {
    /// The shortest side, and the shortest line.
    pub const MIN_SIDE: usize = 3;
    /// The longest side.
    pub const MAX_SIDE: usize = 19;

    pub(crate) const CLASSIC: Self = Self { width: 3, height: 3, line: 3, misere: false };

    /// A grid on which `line` or more in a row wins, or loses under `misere`.
    pub fn new(width: usize, height: usize, line: usize, misere: bool) -> Result<Self, RulesError> {
        let check = |field, value: usize, most: usize| match u8::try_from(value) {
            Ok(small) if (Self::MIN_SIDE..=most).contains(&value) => Ok(small),
            _ => Err(RulesError::OutOfRange { field, least: Self::MIN_SIDE, most, value }),
        };
        Ok(Self {
            width: check("width", width, Self::MAX_SIDE)?,
            height: check("height", height, Self::MAX_SIDE)?,
            line: check("line", line, width.max(height))?,
            misere,
        })
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many in a row end the game.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// Whether a line loses.
    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// The index of the middle square, or of one of the middle ones.
    pub(crate) const fn centre(self) -> usize {
        self.height() / 2 * self.width() + self.width() / 2
    }

    /// Whether `mark` at `index` would be part of a line, whatever is there now.
    pub(crate) fn makes_line(self, cells: &[Option<Mark>], index: usize, mark: Mark) -> bool {
        DIRECTIONS.iter().any(|&step| self.run(cells, index, mark, step).count() >= self.line())
    }

    /// Every index of every line that `mark` at `index` is part of, ascending.
    pub(crate) fn lines_through(self, cells: &[Option<Mark>], index: usize, mark: Mark) -> Vec<usize> {
        let indexes: Vec<usize> = DIRECTIONS
            .iter()
            .map(|&step| self.run(cells, index, mark, step))
            .filter(|run| run.clone().count() >= self.line())
            .flatten()
            .collect();
        if indexes.is_empty() {
            indexes
        } else {
            (0..cells.len()).filter(|index| indexes.contains(index)).collect()
        }
    }

    /// The indexes of every stretch of squares that could hold a line.
    pub(crate) fn windows(self) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let from = move |index| {
            DIRECTIONS.map(|step| std::iter::once(index).chain(self.ray(index, step)).take(self.line()))
        };
        (0..self.width() * self.height())
            .flat_map(from)
            .filter(move |window| window.clone().count() == self.line())
    }

    /// The indexes of every whole row, column and diagonal, each with the number of its direction.
    pub(crate) fn lanes(self) -> impl Iterator<Item = (usize, impl Iterator<Item = usize> + Clone)> {
        DIRECTIONS.into_iter().enumerate().flat_map(move |(direction, (across, down))| {
            (0..self.width() * self.height())
                .filter(move |&index| self.ray(index, (-across, -down)).next().is_none())
                .map(move |index| (direction, std::iter::once(index).chain(self.ray(index, (across, down)))))
        })
    }

    /// `index` and the unbroken row of `mark` on either side of it.
    fn run(
        self,
        cells: &[Option<Mark>],
        index: usize,
        mark: Mark,
        (across, down): (isize, isize),
    ) -> impl Iterator<Item = usize> + Clone {
        let side = move |step| self.ray(index, step).take_while(move |&next| cells[next] == Some(mark));
        std::iter::once(index).chain(side((across, down))).chain(side((-across, -down)))
    }

    /// The indexes from just after `index` to the edge.
    fn ray(self, index: usize, (across, down): (isize, isize)) -> impl Iterator<Item = usize> + Clone {
        let (column, row) = (index % self.width(), index / self.width());
        (1..).map_while(move |distance| {
            let column = column.checked_add_signed(across * distance)?;
            let row = row.checked_add_signed(down * distance)?;
            (column < self.width() && row < self.height()).then(|| row * self.width() + column)
        })
    }
}
