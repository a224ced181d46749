//! The search below the root.

use super::{
    Depth, PLY,
    choices::{Choice, Choices},
    history::History,
    score::{BEYOND_ANY, Score, after_move, before_move, is_loss, is_win, loss_in, win_in},
    table::{Entry, Table},
    tree::{Glance, Rated, Tree},
};
use crate::Budget;

pub(crate) struct Search<T> {
    pub(super) tree: T,
    table: Table,
    pub(super) history: History,
    spare_buffers: Vec<Vec<Rated>>,
}

impl<T: Tree> Search<T> {
    pub(crate) fn new(tree: T, expected_steps: u64) -> Self {
        let (table, history) = (Table::for_steps(expected_steps), History::new(T::TUNING.history_weight));
        Self { tree, table, history, spare_buffers: Vec::new() }
    }

    /// A move's score, with `depth` left after it. Outside `alpha..beta` it is only a bound, and once the budget
    /// has run out it means nothing.
    pub(super) fn score_move(
        &mut self,
        square: u16,
        depth: Depth,
        [alpha, beta]: [Score; 2],
        budget: &mut Budget,
    ) -> Score {
        self.tree.play(square);
        self.history.change_sides();
        let score = self.score_position(depth, after_move(beta), after_move(alpha), budget);
        self.tree.undo();
        self.history.change_sides();
        before_move(score)
    }

    /// Asks only whether a move beats `alpha`: with the depth that it leaves, and if it seems to, with `full_depth`.
    pub(super) fn challenge(
        &mut self,
        square: u16,
        [depth, full_depth]: [Depth; 2],
        alpha: Score,
        budget: &mut Budget,
    ) -> Score {
        let score = self.score_move(square, depth, [alpha, alpha + 1], budget);
        if score > alpha && full_depth > depth.max(0) {
            self.score_move(square, full_depth, [alpha, alpha + 1], budget)
        } else {
            score
        }
    }

    fn score_position(&mut self, mut depth: Depth, alpha: Score, beta: Score, budget: &mut Budget) -> Score {
        let has_steps = budget.step();
        match self.tree.glance() {
            Glance::Decided(score) => return score,
            _ if !has_steps => return 0,
            // The game goes on, so an end that soon cannot be beaten.
            _ if alpha >= win_in(1) => return win_in(1),
            _ if beta <= loss_in(1) => return loss_in(1),
            // It costs no depth.
            Glance::Forced(square) => {
                return self.score_move(square, depth, [alpha, beta], budget);
            }
            Glance::Open => {}
        }
        if depth <= 0 {
            let estimate = self.tree.evaluate();
            return self.score_leaf(estimate, beta, budget);
        }
        let hash = self.tree.hash();
        let known = self.table.get(hash);
        if let Some(score) = known.and_then(|known| known.answer(depth, alpha, beta)) {
            return score;
        }

        let (estimate, asked_depth) = (self.tree.evaluate(), depth);
        if beta == alpha + 1 && !is_win(alpha) && !is_loss(beta) {
            if estimate - beta >= T::TUNING.safe_lead + T::TUNING.safe_lead_per_ply * depth / PLY {
                return (estimate + beta) / 2;
            }
            depth -= (alpha - estimate).max(0) * PLY / T::TUNING.deficit_per_ply;
            if depth <= 0 {
                return self.score_leaf(estimate, beta, budget);
            }
        }

        let mut choices =
            Choices::new(&self.tree, &self.history, self.spare_buffers.pop().unwrap_or_default());
        let earlier_best = known.and_then(|known| known.best());
        earlier_best.inspect(|&square| choices.prefer(square));
        let (score, best) = self.try_choices(&mut choices, depth, [alpha, beta], budget);
        if let Some(best) = best.filter(|_| score >= beta) {
            self.history.note(best, choices.taken(), depth);
        }
        self.spare_buffers.push(choices.into_buffer());
        if budget.has_some_left() {
            self.table.set(Entry::new(hash, asked_depth, score, [alpha, beta], best.or(earlier_best)));
        }
        score
    }

    fn score_leaf(&mut self, estimate: Score, beta: Score, budget: &mut Budget) -> Score {
        if estimate >= beta { estimate } else { self.tree.win_by_threats(budget).map_or(estimate, win_in) }
    }

    /// The best score, and its move if it beat `alpha`.
    fn try_choices(
        &mut self,
        choices: &mut Choices,
        depth: Depth,
        [mut alpha, beta]: [Score; 2],
        budget: &mut Budget,
    ) -> (Score, Option<u16>) {
        let least_cost = choices.least_cost();
        let full_depth = depth - least_cost;
        let (mut best_score, mut best) = (-BEYOND_ANY, None);
        loop {
            let Some(Choice { square, surprise }) = choices.next() else {
                if is_loss(best_score) && choices.is_partial() {
                    choices.complete(&self.tree);
                    continue;
                }
                break;
            };
            if least_cost + surprise - depth > T::TUNING.overdraft && !is_loss(best_score) {
                break;
            }
            let is_first = best_score == -BEYOND_ANY;
            let mut score = 0;
            if !is_first {
                score = self.challenge(
                    square,
                    [full_depth - reduction(surprise, depth), full_depth],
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

/// The deeper the search, the more an unlikely move has to show before it is taken seriously.
fn reduction(surprise: Depth, depth: Depth) -> Depth {
    const DOUBLED_AT: Depth = 14 * PLY;
    surprise + surprise * depth.min(DOUBLED_AT) / DOUBLED_AT
}
