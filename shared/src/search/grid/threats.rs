//! Wins in which every move is a threat that must be answered: in five in a row, consecutive fours.

use super::field::{Field, Side};
use crate::search::{Budget, prover::Walk};

/// 1 MiB.
const TABLE_SLOTS: usize = 1 << 16;

pub(super) struct ThreatSearch {
    /// Boards, by hash, that have no such win within that many moves.
    failures: Vec<(u64, u8)>,
    reached_limit: bool,
}

/// The first move of the mover's shortest such win. It is found if there is one and the budget lasts.
pub(crate) fn win_by_threats(field: &mut Field, budget: &mut Budget) -> Option<u16> {
    let mut search = ThreatSearch::new();
    for moves in 0..u8::MAX {
        search.reached_limit = false;
        let found = search.find(field, moves, budget);
        if found.is_some() || !search.reached_limit || !budget.has_some_left() {
            return found;
        }
    }
    None
}

impl ThreatSearch {
    pub(super) fn new() -> Self {
        Self { failures: vec![(u64::MAX, 0); TABLE_SLOTS], reached_limit: false }
    }

    /// A move that wins at once, or after at most `moves` threats.
    pub(super) fn find(&mut self, field: &mut Field, moves: u8, budget: &mut Budget) -> Option<u16> {
        if field.is_misere() {
            return None;
        }
        if let Some(win) = field.line_squares(Side::Mover).next() {
            return Some(win);
        }
        // Against a threat, the only move is the block, and it must be a threat too.
        let must_block: Vec<u16> = field.line_squares(Side::Opponent).collect();
        let mut threats: Vec<u16> = field
            .threat_squares(Side::Mover)
            .filter(|&square| must_block.iter().all(|&block| block == square))
            .collect();
        if threats.is_empty() {
            return None;
        }
        let (hash, slot) = (field.hash(), field.hash() as usize % TABLE_SLOTS);
        let tried =
            Some(self.failures[slot]).filter(|&(failed, _)| failed == hash).map_or(0, |(_, tried)| tried);
        if tried >= moves || !budget.step() {
            self.reached_limit |= tried != u8::MAX;
            return None;
        }

        threats.sort_unstable_by_key(|&square| -field.appeal(square));
        let reached_before = std::mem::take(&mut self.reached_limit);
        let found = threats
            .into_iter()
            .find(|&square| field.after(square, |field| self.wins_after_block(field, moves - 1, budget)));
        if found.is_none() && budget.has_some_left() {
            // If every line ran dry, no greater depth will help.
            self.failures[slot] = (hash, if self.reached_limit { moves } else { u8::MAX });
        }
        self.reached_limit |= reached_before;
        found
    }

    fn wins_after_block(&mut self, field: &mut Field, moves: u8, budget: &mut Budget) -> bool {
        let Some(block) = field.line_squares(Side::Opponent).next() else { return false };
        field.after(block, |field| self.find(field, moves, budget).is_some())
    }
}
