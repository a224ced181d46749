//! Remembers what was found out about positions, since many are reached again.

use super::{
    Depth,
    score::{Score, is_loss, is_win},
};

/// 8 MiB.
const MOST_SLOTS: usize = 1 << 19;
const FEWEST_SLOTS: usize = 1 << 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    hash: u64,
    score: i16,
    depth: i16,
    best: Option<std::num::NonZeroU16>,
    is_at_least: bool,
    is_at_most: bool,
}

impl Entry {
    /// `score` is what a search between `alpha` and `beta` gave.
    pub(super) fn new(
        hash: u64,
        depth: Depth,
        score: Score,
        [alpha, beta]: [Score; 2],
        best: Option<u16>,
    ) -> Self {
        Self {
            hash,
            score: score as i16,
            depth: depth as i16,
            best: best.and_then(|square| std::num::NonZeroU16::new(square + 1)),
            is_at_least: score > alpha,
            is_at_most: score < beta,
        }
    }

    pub(super) fn best(&self) -> Option<u16> {
        self.best.map(|number| number.get() - 1)
    }

    /// Its score, if that answers a search to `depth` between `alpha` and `beta`.
    pub(super) fn answer(&self, depth: Depth, alpha: Score, beta: Score) -> Option<Score> {
        let score = Score::from(self.score);
        let is_deep = Depth::from(self.depth) >= depth;
        let reaches_beta = self.is_at_least && score >= beta && (is_deep || is_win(score));
        let misses_alpha = self.is_at_most && score <= alpha && (is_deep || is_loss(score));
        (reaches_beta || misses_alpha || is_deep && self.is_at_least && self.is_at_most).then_some(score)
    }
}

pub(super) struct Table(Vec<Entry>);

impl Table {
    /// Clearing a large table would take longer than a short search does.
    pub(super) fn for_steps(steps: u64) -> Self {
        let slots = (steps / 2).clamp(FEWEST_SLOTS as u64, MOST_SLOTS as u64).next_power_of_two();
        Self(vec![Entry::default(); slots as usize])
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        Some(self.0[self.slot(hash)]).filter(|entry| entry.hash == hash)
    }

    pub(super) fn set(&mut self, entry: Entry) {
        let slot = self.slot(entry.hash);
        self.0[slot] = entry;
    }
}
