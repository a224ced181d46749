//! The history heuristic: a square that has caused cutoffs in this search is likely to cause more.

use super::{Depth, PLY};
use crate::rules::MAX_SQUARES;

/// The bound on a square's history score.
const MAX_HISTORY: i32 = 1 << 12;

pub(super) struct HistoryTable {
    scores: [[i16; MAX_SQUARES]; 2],
    /// Which of the two is the mover's.
    side: usize,
    /// What the highest score adds to a move's rating.
    weight: i32,
}

impl HistoryTable {
    pub(super) fn new(weight: i32) -> Self {
        Self { scores: [[0; MAX_SQUARES]; 2], side: 0, weight }
    }

    pub(super) fn change_sides(&mut self) {
        self.side ^= 1;
    }

    pub(super) fn bonus(&self, square: u16) -> i16 {
        (i32::from(self.scores[self.side][usize::from(square)]) * self.weight / MAX_HISTORY) as i16
    }

    /// `cutoff_move` was the last of the moves that were `tried`. The deeper the search, the more that counts.
    pub(super) fn update(&mut self, cutoff_move: u16, tried: impl Iterator<Item = u16>, depth: Depth) {
        let rate = (depth.min(8 * PLY) + PLY) / 2;
        for square in tried {
            let score = &mut self.scores[self.side][usize::from(square)];
            let goal = if square == cutoff_move { MAX_HISTORY } else { -MAX_HISTORY };
            *score += ((goal - i32::from(*score)) * rate / MAX_HISTORY) as i16;
        }
    }
}
