//! A grid seen as its windows: every stretch of squares that could hold a line.
//!
//! A window is open to a side while the other has no mark in it. Each move updates the windows
//! through its square, so threats and the evaluation are always at hand.

use crate::{
    Grid, Position, Verdict,
    engine::search::{prover::Walk, scramble::mark_hash},
};

/// An open window's worth, by how many squares it lacks. Any more count as the last.
const WORTH: [i32; 7] = [0, 260, 70, 14, 3, 1, 1];

/// What the open windows through one square mean for one side.
#[derive(Clone, Copy, Default)]
struct Pull {
    worth: i32,
    /// How many of them lack one square, and how many lack two.
    lacking: [i16; 2],
}

impl Pull {
    fn of_window(lacks: u8) -> Self {
        Self {
            worth: WORTH[usize::from(lacks).min(WORTH.len() - 1)],
            lacking: [(lacks == 1).into(), (lacks == 2).into()],
        }
    }

    fn add(&mut self, other: Self, times: i16) {
        self.worth += other.worth * i32::from(times);
        self.lacking[0] += other.lacking[0] * times;
        self.lacking[1] += other.lacking[1] * times;
    }
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Mover,
    Opponent,
}

/// Pairs are indexed by side: 0 is whoever moved first.
pub(crate) struct Field {
    grid: Grid,
    /// The squares of each window in turn, `grid.line()` apiece.
    window_squares: Vec<u16>,
    windows_through: Vec<Vec<u16>>,
    /// Each side's marks in each window.
    marks: Vec<[u8; 2]>,
    is_free: Vec<bool>,
    pulls: [Vec<Pull>; 2],
    totals: [Pull; 2],
    plies: usize,
    last_made_line: bool,
    hash: u64,
}

impl Field {
    pub(crate) fn new(grid: Grid, position: &Position) -> Self {
        let size = position.cells().len();
        let window_squares: Vec<u16> = grid.windows().flatten().map(|index| index as u16).collect();
        let windows = window_squares.len() / grid.line();
        let mut field = Self {
            grid,
            windows_through: vec![Vec::new(); size],
            marks: vec![[0; 2]; windows],
            is_free: vec![true; size],
            pulls: [vec![Pull::default(); size], vec![Pull::default(); size]],
            totals: [Pull::default(); 2],
            plies: 0,
            last_made_line: false,
            hash: 0,
            window_squares,
        };
        for (place, &square) in field.window_squares.iter().enumerate() {
            field.windows_through[usize::from(square)].push((place / grid.line()) as u16);
        }
        for (window, side) in (0..windows).flat_map(|window| [(window, 0), (window, 1)]) {
            field.spread(window, side, Pull::of_window(grid.line() as u8), 1);
        }
        position.moves().iter().for_each(|square| field.play(square.index() as u16));
        field
    }

    pub(super) fn is_misere(&self) -> bool {
        self.grid.is_misere()
    }

    /// Equal for equal boards.
    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    fn index_of(&self, side: Side) -> usize {
        (self.plies + side as usize) % 2
    }

    pub(super) fn free_squares(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.is_free).filter_map(|(square, &is_free)| is_free.then_some(square))
    }

    /// The free squares of the side's open windows that lack this many squares: 1 or 2.
    fn squares_lacking(&self, side: Side, lacks: usize) -> impl Iterator<Item = u16> {
        let side = self.index_of(side);
        let pulls = if self.totals[side].lacking[lacks - 1] > 0 { &self.pulls[side][..] } else { &[] };
        (0..pulls.len())
            .filter(move |&square| pulls[square].lacking[lacks - 1] > 0 && self.is_free[square])
            .map(|square| square as u16)
    }

    /// Where the side would complete a line.
    pub(super) fn line_squares(&self, side: Side) -> impl Iterator<Item = u16> {
        self.squares_lacking(side, 1)
    }

    /// Where the side would come within one square of a line: in five in a row, make a four.
    fn threat_squares(&self, side: Side) -> impl Iterator<Item = u16> {
        self.squares_lacking(side, 2)
    }

    pub(super) fn makes_line(&self, square: u16) -> bool {
        self.pulls[self.index_of(Side::Mover)][usize::from(square)].lacking[0] > 0
    }

    /// How good a square looks to the mover, for what it builds and what it spoils.
    pub(super) fn appeal(&self, square: u16) -> i32 {
        let worth = |side| self.pulls[self.index_of(side)][usize::from(square)].worth;
        self.for_better_or_worse(worth(Side::Mover) * 5 + worth(Side::Opponent) * 4)
    }

    /// How the board looks for the mover, whose windows count for more since they can add to one first.
    pub(super) fn evaluate(&self) -> i32 {
        let worth = |side| self.totals[self.index_of(side)].worth;
        self.for_better_or_worse(worth(Side::Mover) * 5 / 4 - worth(Side::Opponent))
    }

    fn for_better_or_worse(&self, worth: i32) -> i32 {
        if self.is_misere() { -worth } else { worth }
    }

    pub(super) fn undo(&mut self, square: u16) {
        self.plies -= 1;
        self.toggle(square);
        self.last_made_line = false;
    }

    pub(super) fn play(&mut self, square: u16) {
        self.last_made_line = self.makes_line(square);
        self.toggle(square);
        self.plies += 1;
    }

    /// Puts the mover's mark on a free square, or takes it off again.
    fn toggle(&mut self, square: u16) {
        let (square, side, line) = (usize::from(square), self.index_of(Side::Mover), self.grid.line() as u8);
        let is_placing = self.is_free[square];
        let times = if is_placing { 1 } else { -1 };
        self.is_free[square] = !is_placing;
        self.hash ^= mark_hash(square, side);
        for place in 0..self.windows_through[square].len() {
            let window = usize::from(self.windows_through[square][place]);
            let marks = &mut self.marks[window];
            // The counts without this square's mark.
            let (own, theirs) = (marks[side] - u8::from(!is_placing), marks[1 - side]);
            marks[side] = own + u8::from(is_placing);
            if theirs == 0 {
                let mut growth = Pull::of_window(line - own - 1);
                growth.add(Pull::of_window(line - own), -1);
                self.spread(window, side, growth, times);
            }
            if own == 0 {
                self.spread(window, 1 - side, Pull::of_window(line - theirs), -times);
            }
        }
    }

    fn spread(&mut self, window: usize, side: usize, pull: Pull, times: i16) {
        self.totals[side].add(pull, times);
        for &square in &self.window_squares[window * self.grid.line()..][..self.grid.line()] {
            self.pulls[side][usize::from(square)].add(pull, times);
        }
    }
}

impl Walk for Field {
    fn ending(&self) -> Option<Verdict> {
        if self.last_made_line {
            Some(if self.is_misere() { Verdict::Win } else { Verdict::Loss })
        } else {
            (self.plies == self.is_free.len()).then_some(Verdict::Draw)
        }
    }

    fn legal(&self) -> Vec<u16> {
        self.free_squares().collect()
    }

    fn relevant(&self, is_attacker: bool, plies: u16) -> (Vec<u16>, bool) {
        if self.is_misere() {
            return (self.legal(), true);
        }
        // Whoever can win does, and whoever cannot must block.
        if let Some(forced) = self.line_squares(Side::Mover).chain(self.line_squares(Side::Opponent)).next() {
            return (vec![forced], true);
        }
        // No line is one move away, so the attacker needs at least two more moves.
        match (is_attacker, plies) {
            (true, ..=2) | (false, ..=3) => (Vec::new(), false),
            (true, ..=4) => (self.threat_squares(Side::Mover).collect(), false),
            _ => {
                let mut moves = self.legal();
                moves.sort_unstable_by_key(|&square| -self.appeal(square));
                (moves, true)
            }
        }
    }

    fn after<T>(&mut self, square: u16, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(square);
        let seen = look(self);
        self.undo(square);
        seen
    }
}
