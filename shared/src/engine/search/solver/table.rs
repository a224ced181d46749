//! The solver's transposition table: bounds on the scores of the states that it has searched.

use super::{INFINITY, SolverScore};

/// 4 MiB. A larger table saves fewer steps than it costs in cache misses.
const MAX_SLOT_BITS: usize = 19;

/// Equal only for states that play alike.
pub(super) type StateKey = [u16; 3];

/// The range that the mover's score lies in.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) low: SolverScore,
    pub(super) high: SolverScore,
}

impl Bounds {
    pub(super) const UNKNOWN: Self = Self { low: -INFINITY, high: INFINITY };

    pub(super) fn exactly(score: SolverScore) -> Self {
        Self { low: score, high: score }
    }

    /// The bound that tells which side of `guess` the score is on, if either does.
    pub(super) fn cutoff(self, guess: SolverScore) -> Option<SolverScore> {
        if self.low > guess { Some(self.low) } else { (self.high <= guess).then_some(self.high) }
    }
}

/// A hash table of a fixed size, in which a newer entry replaces an older one.
pub(super) struct BoundsTable(Vec<(StateKey, Bounds)>);

impl BoundsTable {
    pub(super) fn new(free_squares: usize) -> Self {
        Self(vec![
            (StateKey::default(), Bounds::UNKNOWN);
            1 << (free_squares * 4 / 3).clamp(1, MAX_SLOT_BITS)
        ])
    }

    pub(super) fn get(&self, key: StateKey) -> Bounds {
        let (stored, bounds) = self.0[self.slot(key)];
        if stored == key { bounds } else { Bounds::UNKNOWN }
    }

    pub(super) fn set(&mut self, key: StateKey, bounds: Bounds) {
        let slot = self.slot(key);
        self.0[slot] = (key, bounds);
    }

    fn slot(&self, key: StateKey) -> usize {
        let packed = key.into_iter().fold(0, |packed, part| packed << 16 | u64::from(part));
        (packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - self.0.len().ilog2())) as usize
    }
}
