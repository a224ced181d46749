//! What the board draws. This is where the rules end: the component sees only the picture.

use tictactoe_shared::{Mark, Outcome, Position, Rules, Square, engine::HintLine};

use crate::i18n::Message;

/// A column and a row, in squares from the board's top left corner.
pub type Point = (i32, i32);

#[derive(Clone, PartialEq)]
pub struct Picture {
    /// Only for the squares' names and the look of the grid.
    pub rules: Rules,
    pub columns: usize,
    pub rows: usize,
    pub cells: Vec<Cell>,
    /// The mark that hovering previews, if the viewer may move.
    pub preview: Option<Mark>,
    /// Ultimate's nine small boards. Empty on a grid.
    pub blocks: Vec<Block>,
    /// Each line that was completed, and those that the coach draws.
    pub lines: Vec<BoardLine>,
}

/// A stroke from one square to another.
#[derive(Clone, PartialEq)]
pub struct BoardLine {
    pub class: &'static str,
    pub ends: [Point; 2],
}

#[derive(Clone, PartialEq)]
pub struct Cell {
    pub square: Square,
    pub mark: Option<Mark>,
    pub is_playable: bool,
    pub is_last: bool,
    /// Whether the game has a line, and this square is no part of it.
    pub is_beside_line: bool,
    /// The blocks that the opponent could play in next, one bit each.
    pub sends_to: u16,
    pub is_hinted: bool,
    /// Whether its mark only shows what could be played.
    pub is_hypothetical: bool,
    pub note: Option<Note>,
}

/// What the coach writes on a square.
#[derive(Clone, PartialEq)]
pub struct Note {
    pub class: &'static str,
    pub words: Message,
    /// For a square too small for the words.
    pub brief: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    pub owner: Option<Mark>,
    pub is_open: bool,
}

impl Picture {
    pub fn set_hint(&mut self, square: Option<Square>) {
        self.cells.iter_mut().for_each(|cell| cell.is_hinted = Some(cell.square) == square);
    }

    /// Draws each line in the colour of whoever it belongs to.
    pub fn add_hint_lines(&mut self, lines: &[HintLine], mover: Mark) {
        for line in lines {
            let class = match if line.is_own { mover } else { mover.other() } {
                Mark::X => "hint-line x",
                Mark::O => "hint-line o",
            };
            self.lines.push(BoardLine { class, ends: line.ends.map(|end| self.point_of(end)) });
        }
    }

    pub fn write(&mut self, square: Square, note: Note) {
        if let Some(cell) = self.cells.get_mut(square.index()) {
            cell.note = Some(note);
        }
    }

    pub const fn point_of(&self, square: Square) -> Point {
        ((square.index() % self.columns) as i32, (square.index() / self.columns) as i32)
    }

    pub fn of(position: &Position, may_move: bool) -> Self {
        let rules = position.rules();
        let owners = position.small_boards();
        let line: &[u16] = match position.outcome() {
            Some(Outcome::Win { line, .. }) => line,
            _ => &[],
        };
        let mut cells: Vec<Cell> = rules
            .squares()
            .map(|square| Cell {
                square,
                mark: position.cells()[square.index()],
                is_playable: false,
                is_last: position.moves().last() == Some(&square),
                is_beside_line: !line.is_empty() && !line.contains(&(unit_of(rules, square) as u16 + 1)),
                sends_to: 0,
                is_hinted: false,
                is_hypothetical: false,
                note: None,
            })
            .collect();
        for square in position.legal().filter(|_| may_move) {
            let cell = &mut cells[square.index()];
            cell.is_playable = true;
            if !owners.is_empty() {
                cell.sends_to = position.after(square).map_or(0, |next| open_blocks(&next));
            }
        }
        let open = if owners.is_empty() { 0 } else { open_blocks(position) };
        Self {
            rules,
            columns: rules.width(),
            rows: rules.height(),
            cells,
            preview: may_move.then(|| position.turn().mark),
            blocks: (0..)
                .zip(owners)
                .map(|(block, owner)| Block { owner, is_open: open >> block & 1 == 1 })
                .collect(),
            lines: position.moves().last().map(|&last| winning_lines(rules, line, last)).unwrap_or_default(),
        }
    }
}

/// The index of what lines are made of: the square itself, or in Ultimate its small board.
fn unit_of(rules: Rules, square: Square) -> usize {
    let index = square.index();
    if rules == Rules::Ultimate { index / 27 * 3 + index % 9 / 3 } else { index }
}

fn open_blocks(position: &Position) -> u16 {
    position.legal().fold(0, |blocks, square| blocks | 1 << unit_of(Rules::Ultimate, square))
}

/// Every completed line passes through the last move, so each is found by walking outwards from it.
fn winning_lines(rules: Rules, line: &[u16], last: Square) -> Vec<BoardLine> {
    let (columns, length, scale) = match rules {
        Rules::Grid(grid) => (grid.width() as i32, grid.line() as i32, 1),
        Rules::Ultimate => (3, 3, 3),
    };
    let origin = unit_of(rules, last) as i32;
    let at = |(across, down): Point, steps: i32| {
        (origin % columns + across * steps, origin / columns + down * steps)
    };
    let is_in_line = |(column, row): Point| {
        (0..columns).contains(&column)
            && line.iter().any(|&number| i32::from(number) == row * columns + column + 1)
    };
    let centre = |(column, row): Point| (column * scale + scale / 2, row * scale + scale / 2);
    let stroke = |direction| {
        let reach =
            |sign: i32| (1..).take_while(|steps| is_in_line(at(direction, sign * steps))).count() as i32;
        let (back, on) = (reach(-1), reach(1));
        (back + 1 + on >= length).then(|| BoardLine {
            class: "win-line",
            ends: [-back, on].map(|steps| centre(at(direction, steps))),
        })
    };
    [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().filter_map(stroke).collect()
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::Preset;

    use super::*;
    use crate::test_support::{grid, position_after};

    fn picture(rules: Rules, moves: &str) -> Picture {
        Picture::of(&position_after(rules, moves), true)
    }

    /// The numbers of the squares that pass `test`.
    fn squares(picture: &Picture, test: impl Fn(&Cell) -> bool) -> Vec<u16> {
        picture.cells.iter().filter(|cell| test(cell)).map(|cell| cell.square.number()).collect()
    }

    #[test]
    fn each_completed_line_is_drawn_from_end_to_end() {
        for (rules, moves, expected) in [
            (Rules::CLASSIC, "1 4 2", vec![]),
            (Rules::CLASSIC, "1 4 3 5 2", vec![[(0, 0), (2, 0)]]),
            (Rules::CLASSIC, "1 2 3 4 7 6 9 8 5", vec![[(0, 0), (2, 2)], [(2, 0), (0, 2)]]),
            (Preset::Misere.rules(), "2 1 5 3 8", vec![[(1, 0), (1, 2)]]),
            (grid(5, 3, 3), "1 11 2 12 4 14 5 15 3", vec![[(0, 0), (4, 0)]]),
        ] {
            assert_eq!(Vec::from_iter(picture(rules, moves).lines.iter().map(|line| line.ends)), expected);
        }
        assert_eq!(squares(&picture(Rules::CLASSIC, "1 4 2 5 3"), |cell| !cell.is_beside_line), [1, 2, 3]);
    }

    #[test]
    fn free_squares_are_playable_and_previewed_only_if_the_viewer_may_move() {
        let position = position_after(Rules::CLASSIC, "5 1 9");
        let (movers, watchers) = (Picture::of(&position, true), Picture::of(&position, false));
        assert_eq!(squares(&movers, |cell| cell.is_playable), [2, 3, 4, 6, 7, 8]);
        assert_eq!(squares(&movers, |cell| cell.is_last), [9]);
        assert_eq!((movers.preview, watchers.preview), (Some(Mark::O), None));
        assert!(squares(&watchers, |cell| cell.is_playable).is_empty());
    }

    #[test]
    fn ultimate_shows_the_open_and_won_small_boards_and_where_a_move_sends() {
        let after_one = picture(Rules::Ultimate, "31");
        assert_eq!(Vec::from_iter((0..9).filter(|&index| after_one.blocks[index].is_open)), [0]);
        assert_eq!(after_one.cells[11].sends_to, 1 << 5);
        let with_one_won = picture(Rules::Ultimate, "41 31 11 32 14 33");
        assert_eq!(Vec::from_iter(with_one_won.blocks.iter().filter_map(|block| block.owner)), [Mark::O]);
    }
}
