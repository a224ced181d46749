//! Which squares have been refuting moves in this search, whatever the position. They are likely to again.

use super::{Depth, PLY};
use crate::rules::MAX_SQUARES;

/// The bound of a square's record.
const PERFECT: i32 = 1 << 12;

pub(super) struct History {
    records: [[i16; MAX_SQUARES]; 2],
    /// Which of the two is the mover's.
    side: usize,
    /// What a perfect record adds to a move's rating.
    weight: i32,
}

impl History {
    pub(super) fn new(weight: i32) -> Self {
        Self { records: [[0; MAX_SQUARES]; 2], side: 0, weight }
    }

    pub(super) fn change_sides(&mut self) {
        self.side ^= 1;
    }

    pub(super) fn bonus(&self, square: u16) -> i16 {
        (i32::from(self.records[self.side][usize::from(square)]) * self.weight / PERFECT) as i16
    }

    /// `refutation` was the last of the moves that were `tried`. The deeper the search, the more that counts.
    pub(super) fn note(&mut self, refutation: u16, tried: impl Iterator<Item = u16>, depth: Depth) {
        let pull = (depth.min(8 * PLY) + PLY) / 2;
        for square in tried {
            let record = &mut self.records[self.side][usize::from(square)];
            let goal = if square == refutation { PERFECT } else { -PERFECT };
            *record += ((goal - i32::from(*record)) * pull / PERFECT) as i16;
        }
    }
}
