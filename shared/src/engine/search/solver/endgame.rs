//! The rest of a game on a grid, with one bit for each square that is still free.

use super::{MAX_FREE, SolverScore};
use crate::{Grid, Mark, Position, Square, engine::search::side::Side};

/// The free squares that each side has since taken. The side to move comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EndgameState([u16; 2]);

impl EndgameState {
    pub(super) const START: Self = Self([0, 0]);

    pub(super) fn after(self, square: u16) -> Self {
        Self([self.0[1], self.0[0] | square])
    }

    pub(super) fn held_by(self, side: Side) -> u16 {
        self.0[side as usize]
    }

    /// 0 if the side was to move at the start, and 1 if not.
    fn player_index(self, side: Side) -> usize {
        (self.taken().count_ones() as usize + side as usize) % 2
    }

    fn taken(self) -> u16 {
        self.0[0] | self.0[1]
    }
}

/// Each square of a set, as a set of its own.
pub(super) fn bits(mut set: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub(super) struct Endgame {
    /// The square that each bit stands for, ascending.
    squares: Vec<Square>,
    /// For the first mover and the second: the free squares of each line that they could make.
    lines: [Vec<u16>; 2],
    /// For the same two, and any set that they hold: the squares that would make a line.
    completing: [Vec<u16>; 2],
    pub(super) is_misere: bool,
}

impl Endgame {
    /// `squares` are the position's free squares, of which there are at most [`MAX_FREE`].
    pub(super) fn new(grid: Grid, position: &Position, squares: Vec<Square>) -> Self {
        debug_assert!(squares.len() <= MAX_FREE);
        let mover = position.turn().mark;
        let lines = [mover, mover.other()].map(|mark| lines_open_to(mark, grid, position, &squares));
        let completing = lines.each_ref().map(|lines| completing(lines, squares.len()));
        Self { squares, lines, completing, is_misere: grid.is_misere() }
    }

    pub(super) fn square_of(&self, bit: u16) -> Square {
        self.squares[bit.trailing_zeros() as usize]
    }

    pub(super) fn free_in(&self, state: EndgameState) -> u16 {
        (self.completing[0].len() - 1) as u16 & !state.taken()
    }

    /// The free squares that would make a line for the side.
    pub(super) fn lines_for(&self, state: EndgameState, side: Side) -> u16 {
        self.completing_with(state, side, 0) & !state.taken()
    }

    /// The squares that each line lacks, of those that the side could still make.
    pub(super) fn open_lines(&self, state: EndgameState, side: Side) -> impl Iterator<Item = u16> {
        let own = state.held_by(side);
        let blocked = state.taken() & !own;
        self.lines[state.player_index(side)]
            .iter()
            .filter(move |&line| line & blocked == 0)
            .map(move |line| line & !own)
    }

    /// The squares, free or not, that would make a line for the side if it also held `more`.
    pub(super) fn completing_with(&self, state: EndgameState, side: Side, more: u16) -> u16 {
        self.completing[state.player_index(side)][usize::from(state.held_by(side) | more)]
    }

    /// The mover's score, if `square` ends the game.
    pub(super) fn ending(&self, state: EndgameState, square: u16) -> Option<SolverScore> {
        let free = self.free_in(state).count_ones() as SolverScore;
        if self.lines_for(state, Side::Mover) & square != 0 {
            Some(if self.is_misere { -free } else { free })
        } else {
            (free == 1).then_some(0)
        }
    }
}

fn lines_open_to(mark: Mark, grid: Grid, position: &Position, free: &[Square]) -> Vec<u16> {
    let bit_of = |index| free.binary_search(&Square::from_index(index)).ok().map(|bit| 1 << bit);
    let mut lines: Vec<u16> = grid
        .windows()
        .filter(|window| window.clone().all(|index| position.cells()[index] != Some(mark.other())))
        .map(|window| window.filter_map(bit_of).sum())
        .collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// For each set of the free squares, the squares that would complete one of `lines`.
fn completing(lines: &[u16], free_squares: usize) -> Vec<u16> {
    let mut table = vec![0; 1 << free_squares];
    for &line in lines {
        bits(line).for_each(|last| table[usize::from(line ^ last)] |= last);
    }
    // What completes a line for a set does so for every larger set too.
    for bit in 0..free_squares {
        (0..table.len()).for_each(|set| table[set] |= table[set & !(1 << bit)]);
    }
    table
}
