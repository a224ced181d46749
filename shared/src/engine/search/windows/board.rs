//! A grid seen as its windows: every stretch of squares that could hold a line.
//!
//! A window is open to a side while the other has no mark in it. Each move updates the windows
//! through its square, so threats and the evaluation are always up to date.

use crate::{
    Grid, Position, Verdict,
    engine::search::{prover::ProverBoard, side::Side, zobrist::zobrist_key},
};

/// An open window's value, by how many squares it lacks. Any more count as the last.
const WINDOW_VALUES: [i32; 7] = [0, 260, 70, 14, 3, 1, 1];

/// What the open windows through one square mean for one side.
#[derive(Clone, Copy, Default)]
struct WindowStats {
    value: i32,
    /// How many of them lack one square, and how many lack two.
    lacking: [i16; 2],
}

impl WindowStats {
    fn of_window(lacks: u8) -> Self {
        Self {
            value: WINDOW_VALUES[usize::from(lacks).min(WINDOW_VALUES.len() - 1)],
            lacking: [(lacks == 1).into(), (lacks == 2).into()],
        }
    }

    fn add(&mut self, other: Self, times: i16) {
        self.value += other.value * i32::from(times);
        self.lacking[0] += other.lacking[0] * times;
        self.lacking[1] += other.lacking[1] * times;
    }
}

/// Pairs are indexed by side: 0 is whoever moved first.
pub(crate) struct WindowBoard {
    grid: Grid,
    /// The squares of each window in turn, `grid.line()` apiece.
    window_squares: Vec<u16>,
    windows_through: Vec<Vec<u16>>,
    /// Each side's marks in each window.
    marks: Vec<[u8; 2]>,
    is_free: Vec<bool>,
    square_stats: [Vec<WindowStats>; 2],
    totals: [WindowStats; 2],
    plies: usize,
    last_made_line: bool,
    hash: u64,
}

impl WindowBoard {
    pub(crate) fn new(grid: Grid, position: &Position) -> Self {
        let size = position.cells().len();
        let window_squares: Vec<u16> = grid.windows().flatten().map(|index| index as u16).collect();
        let windows = window_squares.len() / grid.line();
        let mut board = Self {
            grid,
            windows_through: vec![Vec::new(); size],
            marks: vec![[0; 2]; windows],
            is_free: vec![true; size],
            square_stats: [vec![WindowStats::default(); size], vec![WindowStats::default(); size]],
            totals: [WindowStats::default(); 2],
            plies: 0,
            last_made_line: false,
            hash: 0,
            window_squares,
        };
        for (place, &square) in board.window_squares.iter().enumerate() {
            board.windows_through[usize::from(square)].push((place / grid.line()) as u16);
        }
        for (window, side) in (0..windows).flat_map(|window| [(window, 0), (window, 1)]) {
            board.add_to_window(window, side, WindowStats::of_window(grid.line() as u8), 1);
        }
        position.moves().iter().for_each(|square| board.play(square.index() as u16));
        board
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
        let square_stats =
            if self.totals[side].lacking[lacks - 1] > 0 { &self.square_stats[side][..] } else { &[] };
        (0..square_stats.len())
            .filter(move |&square| square_stats[square].lacking[lacks - 1] > 0 && self.is_free[square])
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
        self.square_stats[self.index_of(Side::Mover)][usize::from(square)].lacking[0] > 0
    }

    /// How good a square looks to the mover, for what it builds and what it spoils.
    pub(crate) fn move_score(&self, square: u16) -> i32 {
        let value = |side| self.square_stats[self.index_of(side)][usize::from(square)].value;
        self.negate_if_misere(value(Side::Mover) * 5 + value(Side::Opponent) * 4)
    }

    /// How the board looks for the mover, whose windows count for more since they can add to one first.
    pub(super) fn evaluate(&self) -> i32 {
        let value = |side| self.totals[self.index_of(side)].value;
        self.negate_if_misere(value(Side::Mover) * 5 / 4 - value(Side::Opponent))
    }

    fn negate_if_misere(&self, value: i32) -> i32 {
        if self.is_misere() { -value } else { value }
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
        self.hash ^= zobrist_key(square, side);
        for place in 0..self.windows_through[square].len() {
            let window = usize::from(self.windows_through[square][place]);
            let marks = &mut self.marks[window];
            // The counts without this square's mark.
            let (own, theirs) = (marks[side] - u8::from(!is_placing), marks[1 - side]);
            marks[side] = own + u8::from(is_placing);
            if theirs == 0 {
                let mut growth = WindowStats::of_window(line - own - 1);
                growth.add(WindowStats::of_window(line - own), -1);
                self.add_to_window(window, side, growth, times);
            }
            if own == 0 {
                self.add_to_window(window, 1 - side, WindowStats::of_window(line - theirs), -times);
            }
        }
    }

    fn add_to_window(&mut self, window: usize, side: usize, stats: WindowStats, times: i16) {
        self.totals[side].add(stats, times);
        for &square in &self.window_squares[window * self.grid.line()..][..self.grid.line()] {
            self.square_stats[side][usize::from(square)].add(stats, times);
        }
    }
}

impl ProverBoard for WindowBoard {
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
                moves.sort_unstable_by_key(|&square| -self.move_score(square));
                (moves, true)
            }
        }
    }

    fn after<T>(&mut self, square: u16, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.play(square);
        let seen = visit(self);
        self.undo(square);
        seen
    }
}
