//! The search below the root.

use super::{
    Depth, PLY,
    history::HistoryTable,
    move_ordering::{MovePicker, PickedMove},
    score::{INFINITY, SearchScore, after_move, before_move, is_loss, is_win, loss_in, win_in},
    transposition::{TableEntry, TranspositionTable},
    tree::{GameTree, RatedMove, StaticResult},
};
use crate::Budget;

/// The state of one search of the game tree `T`.
pub(crate) struct AlphaBeta<T> {
    pub(super) tree: T,
    table: TranspositionTable,
    pub(super) history: HistoryTable,
    spare_buffers: Vec<Vec<RatedMove>>,
}

impl<T: GameTree> AlphaBeta<T> {
    pub(crate) fn new(tree: T, expected_steps: u64) -> Self {
        let (table, history) =
            (TranspositionTable::for_steps(expected_steps), HistoryTable::new(T::TUNING.history_weight));
        Self { tree, table, history, spare_buffers: Vec::new() }
    }

    /// A move's score, with `depth` left after it. Outside `alpha..beta` it is only a bound, and once the budget
    /// has run out it means nothing.
    pub(super) fn score_move(
        &mut self,
        square: u16,
        depth: Depth,
        [alpha, beta]: [SearchScore; 2],
        budget: &mut Budget,
    ) -> SearchScore {
        self.tree.play(square);
        self.history.change_sides();
        let score = self.score_position(depth, after_move(beta), after_move(alpha), budget);
        self.tree.undo();
        self.history.change_sides();
        before_move(score)
    }

    /// Tests whether a move beats `alpha` at the reduced `depth`, and if it does, again at `full_depth`.
    pub(super) fn null_window_search(
        &mut self,
        square: u16,
        [depth, full_depth]: [Depth; 2],
        alpha: SearchScore,
        budget: &mut Budget,
    ) -> SearchScore {
        let score = self.score_move(square, depth, [alpha, alpha + 1], budget);
        if score > alpha && full_depth > depth.max(0) {
            self.score_move(square, full_depth, [alpha, alpha + 1], budget)
        } else {
            score
        }
    }

    fn score_position(
        &mut self,
        mut depth: Depth,
        alpha: SearchScore,
        beta: SearchScore,
        budget: &mut Budget,
    ) -> SearchScore {
        let has_steps = budget.step();
        match self.tree.static_result() {
            StaticResult::Decided(score) => return score,
            _ if !has_steps => return 0,
            // Mate distance pruning: the game goes on, so no end comes sooner than one ply from here.
            _ if alpha >= win_in(1) => return win_in(1),
            _ if beta <= loss_in(1) => return loss_in(1),
            // A forced move costs no depth.
            StaticResult::Forced(square) => {
                return self.score_move(square, depth, [alpha, beta], budget);
            }
            StaticResult::Open => {}
        }
        if depth <= 0 {
            let estimate = self.tree.evaluate();
            return self.score_leaf(estimate, beta, budget);
        }
        let hash = self.tree.hash();
        let entry = self.table.get(hash);
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(depth, alpha, beta)) {
            return score;
        }

        let (estimate, asked_depth) = (self.tree.evaluate(), depth);
        if beta == alpha + 1 && !is_win(alpha) && !is_loss(beta) {
            if estimate - beta >= T::TUNING.futility_margin + T::TUNING.futility_margin_per_ply * depth / PLY
            {
                return (estimate + beta) / 2;
            }
            depth -= (alpha - estimate).max(0) * PLY / T::TUNING.razor_margin_per_ply;
            if depth <= 0 {
                return self.score_leaf(estimate, beta, budget);
            }
        }

        let mut picker =
            MovePicker::new(&self.tree, &self.history, self.spare_buffers.pop().unwrap_or_default());
        let hash_move = entry.and_then(|entry| entry.best());
        hash_move.inspect(|&square| picker.put_first(square));
        let (score, best) = self.search_moves(&mut picker, depth, [alpha, beta], budget);
        if let Some(best) = best.filter(|_| score >= beta) {
            self.history.update(best, picker.picked(), depth);
        }
        self.spare_buffers.push(picker.into_buffer());
        if budget.has_some_left() {
            self.table.set(TableEntry::new(hash, asked_depth, score, [alpha, beta], best.or(hash_move)));
        }
        score
    }

    fn score_leaf(&mut self, estimate: SearchScore, beta: SearchScore, budget: &mut Budget) -> SearchScore {
        if estimate >= beta { estimate } else { self.tree.win_by_threats(budget).map_or(estimate, win_in) }
    }

    /// The best score, and its move if it beat `alpha`.
    fn search_moves(
        &mut self,
        picker: &mut MovePicker,
        depth: Depth,
        [mut alpha, beta]: [SearchScore; 2],
        budget: &mut Budget,
    ) -> (SearchScore, Option<u16>) {
        let min_cost = picker.min_cost();
        let full_depth = depth - min_cost;
        let (mut best_score, mut best) = (-INFINITY, None);
        loop {
            let Some(PickedMove { square, extra_cost }) = picker.next() else {
                if is_loss(best_score) && picker.is_partial() {
                    picker.complete(&self.tree);
                    continue;
                }
                break;
            };
            if min_cost + extra_cost - depth > T::TUNING.max_depth_overrun && !is_loss(best_score) {
                break;
            }
            let is_first = best_score == -INFINITY;
            let mut score = 0;
            if !is_first {
                score = self.null_window_search(
                    square,
                    [full_depth - reduction(extra_cost, depth), full_depth],
                    alpha,
                    budget,
                );
            }
            if is_first || alpha < score && score < beta {
                score = self.score_move(square, full_depth, [alpha, beta], budget);
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(square));
            }
            if score >= beta || !budget.has_some_left() {
                break;
            }
        }
        (best_score, best)
    }
}

/// Late move reduction: the deeper the search, the more an unlikely move is reduced.
fn reduction(extra_cost: Depth, depth: Depth) -> Depth {
    const DOUBLED_AT: Depth = 14 * PLY;
    extra_cost + extra_cost * depth.min(DOUBLED_AT) / DOUBLED_AT
}
