//! The transposition table, which caches results by position, since many are reached again.

use super::{
    Depth,
    score::{SearchScore, is_loss, is_win},
};

/// 8 MiB.
const MAX_SLOTS: usize = 1 << 19;
const MIN_SLOTS: usize = 1 << 10;

#[derive(Clone, Copy, Default)]
pub(super) struct TableEntry {
    hash: u64,
    score: i16,
    depth: i16,
    best: Option<std::num::NonZeroU16>,
    is_lower_bound: bool,
    is_upper_bound: bool,
}

impl TableEntry {
    /// `score` is what a search between `alpha` and `beta` gave.
    pub(super) fn new(
        hash: u64,
        depth: Depth,
        score: SearchScore,
        [alpha, beta]: [SearchScore; 2],
        best: Option<u16>,
    ) -> Self {
        Self {
            hash,
            score: score as i16,
            depth: depth as i16,
            best: best.and_then(|square| std::num::NonZeroU16::new(square + 1)),
            is_lower_bound: score > alpha,
            is_upper_bound: score < beta,
        }
    }

    pub(super) fn best(&self) -> Option<u16> {
        self.best.map(|number| number.get() - 1)
    }

    /// Its score, if that answers a search to `depth` between `alpha` and `beta`.
    pub(super) fn cutoff_score(
        &self,
        depth: Depth,
        alpha: SearchScore,
        beta: SearchScore,
    ) -> Option<SearchScore> {
        let score = SearchScore::from(self.score);
        let is_deep = Depth::from(self.depth) >= depth;
        let reaches_beta = self.is_lower_bound && score >= beta && (is_deep || is_win(score));
        let misses_alpha = self.is_upper_bound && score <= alpha && (is_deep || is_loss(score));
        (reaches_beta || misses_alpha || is_deep && self.is_lower_bound && self.is_upper_bound)
            .then_some(score)
    }
}

pub(super) struct TranspositionTable(Vec<TableEntry>);

impl TranspositionTable {
    /// Clearing a large table would take longer than a short search does.
    pub(super) fn for_steps(steps: u64) -> Self {
        let slots = (steps / 2).clamp(MIN_SLOTS as u64, MAX_SLOTS as u64).next_power_of_two();
        Self(vec![TableEntry::default(); slots as usize])
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub(super) fn get(&self, hash: u64) -> Option<TableEntry> {
        Some(self.0[self.slot(hash)]).filter(|entry| entry.hash == hash)
    }

    pub(super) fn set(&mut self, entry: TableEntry) {
        let slot = self.slot(entry.hash);
        self.0[slot] = entry;
    }
}
