//! The root of the search: iterative deepening with aspiration windows.

use std::{cmp::Reverse, iter};

use rand::{Rng, RngExt};

use super::{
    Depth, PLY,
    move_ordering::{MovePicker, PickedMove},
    node::AlphaBeta,
    score::{INFINITY, POINTS_PER_LOGIT, SearchScore, decided_in, is_loss, is_win},
    tree::GameTree,
};
use crate::{Budget, Square};

/// Only a game that is nearly over is searched this deep within any budget.
const MAX_DEPTH: Depth = 200 * PLY;
/// Once the outcome is proven, this many more passes look for a quicker win or a slower loss.
const PASSES_AFTER_PROOF: usize = 4;
/// When every move is ranked, the part of the budget that goes to finding the best.
const SHARE_OF_BEST: f64 = 0.6;
/// Every other move is searched for up to this many steps, however small the budget.
const MIN_STEPS_PER_MOVE: u64 = 128;
/// About 4% of the points.
const LOST_SCORE: SearchScore = -16 * POINTS_PER_LOGIT / 5;
/// A move that costs more than this does not look like a defence.
const MAX_PLAUSIBLE_COST: Depth = 2 * PLY;

/// A move and its score, for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct ScoredMove {
    /// The square to play.
    pub square: Square,
    /// A win or a loss is proven, and takes at most as long as the score says.
    pub score: SearchScore,
}

/// A search of any game. No method may be called once the game is over.
pub trait Searcher {
    /// Advances the root by a move. The transposition and history tables are kept.
    fn play(&mut self, square: Square);
    /// The best move, where each one's estimate is raised by up to `noise` at random.
    fn best(&mut self, noise: SearchScore, budget: &mut Budget, rng: &mut dyn Rng) -> ScoredMove;
    /// As [`best`](Self::best), but in a lost position it prefers a plausible defence.
    fn choose(&mut self, noise: SearchScore, budget: &mut Budget, rng: &mut dyn Rng) -> Square;
    /// Every legal move: the one to choose, and then the best first. The worse a move is, the less it has been searched.
    fn rank(&mut self, budget: &mut Budget, rng: &mut dyn Rng) -> Vec<ScoredMove>;
}

#[derive(Clone, Copy)]
struct RootMove {
    square: u16,
    extra_cost: Depth,
    is_plausible: bool,
    noise: SearchScore,
    score: SearchScore,
}

impl RootMove {
    fn scored(&self) -> ScoredMove {
        ScoredMove { square: Square::from_index(self.square.into()), score: self.score }
    }
}

impl<T: GameTree> Searcher for AlphaBeta<T> {
    fn play(&mut self, square: Square) {
        self.tree.play(square.index() as u16);
        self.history.change_sides();
    }

    fn best(&mut self, noise: SearchScore, budget: &mut Budget, rng: &mut dyn Rng) -> ScoredMove {
        let root_moves = &mut self.root_moves(noise, rng);
        self.deepen_iteratively(root_moves, budget);
        root_moves[0].scored()
    }

    fn choose(&mut self, noise: SearchScore, budget: &mut Budget, rng: &mut dyn Rng) -> Square {
        let root_moves = &mut self.root_moves(noise, rng);
        self.deepen_iteratively(root_moves, budget);
        prefer_plausible_defence(root_moves);
        root_moves[0].scored().square
    }

    fn rank(&mut self, budget: &mut Budget, rng: &mut dyn Rng) -> Vec<ScoredMove> {
        let root_moves = &mut self.root_moves(1, rng);
        budget.share(SHARE_OF_BEST, |budget| self.deepen_iteratively(root_moves, budget));
        if let [best, others @ ..] = &mut root_moves[..] {
            self.score_others(others, best.score, budget);
        }
        // Only a proof puts another move above the one that was searched the most.
        root_moves.sort_by_key(|root_move| Reverse(root_move.score));
        prefer_plausible_defence(root_moves);
        root_moves.iter().map(RootMove::scored).collect()
    }
}

/// In a lost position, a move far from the game may lead merely because it was refuted last, or by a longer way.
fn prefer_plausible_defence(root_moves: &mut [RootMove]) {
    if root_moves[0].score > LOST_SCORE || root_moves[0].is_plausible {
        return;
    }
    let plausible = (0..root_moves.len()).filter(|&place| root_moves[place].is_plausible);
    if let Some(place) = plausible.min_by_key(|&place| Reverse(root_moves[place].score)) {
        root_moves[..=place].rotate_right(1);
    }
}

impl<T: GameTree> AlphaBeta<T> {
    /// Every legal move, likeliest first.
    fn root_moves(&mut self, noise: SearchScore, rng: &mut dyn Rng) -> Vec<RootMove> {
        let score = self.tree.evaluate();
        let mut picker = MovePicker::new(&self.tree, &self.history, Vec::new());
        let has_far_moves = picker.is_partial();
        picker.complete(&self.tree);
        let root_move = |PickedMove { square, extra_cost }| RootMove {
            square,
            extra_cost,
            is_plausible: extra_cost <= MAX_PLAUSIBLE_COST || !has_far_moves,
            noise: rng.random_range(0..=noise),
            score,
        };
        iter::from_fn(|| picker.next()).map(root_move).collect()
    }

    fn deepen_iteratively(&mut self, root_moves: &mut [RootMove], budget: &mut Budget) {
        let mut passes_with_proof = 0;
        for depth in (0..MAX_DEPTH).step_by(PLY as usize) {
            let score_before = root_moves[0].score;
            self.search_root(root_moves, depth, budget);
            // The budget may end between finding that the best move loses and searching the others.
            if let Some(place) =
                root_moves.iter().position(|root_move| !is_loss(root_move.score)).filter(|&place| place > 0)
            {
                root_moves[place].score = root_moves[place].score.min(score_before);
                root_moves[..=place].rotate_right(1);
            }
            passes_with_proof += usize::from(decided_in(root_moves[0].score).is_some());
            if passes_with_proof > PASSES_AFTER_PROOF || !budget.has_some_left() {
                break;
            }
        }
    }

    /// One iteration, which tests each move against the best so far and keeps the best in front.
    fn search_root(&mut self, root_moves: &mut [RootMove], depth: Depth, budget: &mut Budget) -> Option<()> {
        root_moves[0].score = self.aspiration_search(root_moves[0], depth, budget)?;
        for place in 1..root_moves.len() {
            let (best, candidate) = (root_moves[0], root_moves[place]);
            let reduced = depth - candidate.extra_cost;
            if !is_loss(best.score) && (is_loss(candidate.score) || -reduced > T::TUNING.max_depth_overrun) {
                continue;
            }
            let noise_margin =
                if decided_in(best.score).is_some() { 0 } else { best.noise - candidate.noise };
            let threshold = best.score + noise_margin;
            let mut score = self.null_window_search(candidate.square, [reduced, depth], threshold, budget);
            budget.has_some_left().then_some(())?;
            if score > threshold {
                // If the budget ends now, beating the threshold was reason enough. But such a bound proves no loss.
                let guess = if is_loss(score) { candidate.score } else { score };
                score = self
                    .aspiration_search(RootMove { score: guess, ..candidate }, depth, budget)
                    .unwrap_or(guess);
            }
            if score > threshold {
                root_moves[place] = RootMove { score, extra_cost: 0, ..candidate };
                root_moves[..=place].rotate_right(1);
            } else if is_loss(score) {
                root_moves[place].score = score;
            }
        }
        Some(())
    }

    /// Searches a window around the move's last score first, which is far quicker. `None` if the budget ran out.
    fn aspiration_search(
        &mut self,
        root_move: RootMove,
        depth: Depth,
        budget: &mut Budget,
    ) -> Option<SearchScore> {
        let mut margin = T::TUNING.aspiration_window;
        let [mut alpha, mut beta] = [root_move.score - margin, root_move.score + margin];
        loop {
            let window = [alpha.max(-INFINITY), beta.min(INFINITY)];
            let score = self.score_move(root_move.square, depth, window, budget);
            budget.has_some_left().then_some(())?;
            margin = if margin > 4 * POINTS_PER_LOGIT { 2 * INFINITY } else { 2 * margin };
            match score {
                _ if score <= alpha => alpha = score - margin,
                _ if score >= beta => beta = score + margin,
                // A deeper search may miss an earlier proof, which holds all the same.
                _ if is_win(root_move.score) => return Some(score.max(root_move.score)),
                _ if is_loss(root_move.score) => return Some(score.min(root_move.score)),
                _ => return Some(score),
            }
        }
    }

    /// Scores the moves that are not the best, each the deeper the nearer it comes to that.
    fn score_others(&mut self, others: &mut [RootMove], best: SearchScore, budget: &mut Budget) {
        for other in others.iter_mut().filter(|other| !is_loss(other.score)) {
            let own_budget = &mut Budget::of_steps(MIN_STEPS_PER_MOVE);
            other.score = self.score_move(other.square, 0, [-INFINITY, INFINITY], own_budget);
            budget.add_steps(own_budget.steps());
        }
        'passes: for depth in (PLY..MAX_DEPTH).step_by(PLY as usize) {
            others.sort_by_key(|other| Reverse(other.score));
            let open = others.iter_mut().filter(|other| decided_in(other.score).is_none());
            for (place, other) in (1_u32..).zip(open) {
                let reduced = depth - place.ilog2() as Depth * PLY;
                if reduced > 0 {
                    let Some(score) = self.aspiration_search(*other, reduced, budget) else { break 'passes };
                    other.score = score;
                }
            }
        }
        for other in others.iter_mut().filter(|other| !is_win(other.score)) {
            other.score = other.score.min(best);
        }
    }
}
