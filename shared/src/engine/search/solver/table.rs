//! What the solver has learnt about the states that it has searched.

use super::{BEYOND_ANY, Score};

/// 4 MiB. A larger table saves fewer steps than it costs in cache misses.
const MAX_SLOT_BITS: usize = 19;

/// Equal only for states that play alike.
pub(super) type Key = [u16; 3];

/// The range that the mover's score lies in.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) low: Score,
    pub(super) high: Score,
}

impl Bounds {
    pub(super) const UNKNOWN: Self = Self { low: -BEYOND_ANY, high: BEYOND_ANY };

    pub(super) fn exactly(score: Score) -> Self {
        Self { low: score, high: score }
    }

    /// The bound that tells which side of `guess` the score is on, if either does.
    pub(super) fn settle(self, guess: Score) -> Option<Score> {
        if self.low > guess { Some(self.low) } else { (self.high <= guess).then_some(self.high) }
    }
}

/// A hash table of a fixed size, in which a newer entry replaces an older one.
pub(super) struct Table(Vec<(Key, Bounds)>);

impl Table {
    pub(super) fn new(free_squares: usize) -> Self {
        Self(vec![(Key::default(), Bounds::UNKNOWN); 1 << (free_squares * 4 / 3).clamp(1, MAX_SLOT_BITS)])
    }

    pub(super) fn get(&self, key: Key) -> Bounds {
        let (stored, bounds) = self.0[self.slot(key)];
        if stored == key { bounds } else { Bounds::UNKNOWN }
    }

    pub(super) fn set(&mut self, key: Key, bounds: Bounds) {
        let slot = self.slot(key);
        self.0[slot] = (key, bounds);
    }

    fn slot(&self, key: Key) -> usize {
        let packed = key.into_iter().fold(0, |packed, part| packed << 16 | u64::from(part));
        (packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - self.0.len().ilog2())) as usize
    }
}
