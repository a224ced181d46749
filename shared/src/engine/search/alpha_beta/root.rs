//! Searches the moves of the position at hand again and again, a ply deeper each time.

use std::{cmp::Reverse, iter};

use rand::{Rng, RngExt};

use super::{
    Depth, PLY,
    choices::{Choice, Choices},
    node::Search,
    score::{BEYOND_ANY, POINTS_PER_LOGIT, Score, decided_in, is_loss, is_win},
    tree::Tree,
};
use crate::{Budget, Square};

/// Only a game that is nearly over is searched this deep within any budget.
const DEEPEST: Depth = 200 * PLY;
/// Once the outcome is proven, this many more passes look for a quicker win or a slower loss.
const PASSES_AFTER_PROOF: usize = 4;
/// When every move is ranked, the part of the budget that goes to finding the best.
const SHARE_OF_BEST: f64 = 0.6;
/// Every other move is owed a look of up to this many steps, however small the budget.
const STEPS_OF_FIRST_LOOK: u64 = 128;
/// About 4% of the points.
const HOPELESS: Score = -16 * POINTS_PER_LOGIT / 5;
/// A move that is more surprising than this does not look like a defence.
const PLAUSIBLE: Depth = 2 * PLY;

/// A move and its score, for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    /// Where.
    pub square: Square,
    /// A win or a loss is proven, and takes at most as long as the score says.
    pub score: Score,
}

/// A search of any game. None of this may be asked once the game is over.
pub trait Ranker {
    /// Moves the root on. What has been learnt is kept.
    fn play(&mut self, square: Square);
    /// The best move, where each one's estimate is raised by up to `noise` at random.
    fn best(&mut self, noise: Score, budget: &mut Budget, rng: &mut dyn Rng) -> Ranked;
    /// As [`best`](Self::best), but where all is lost it puts up a plausible defence.
    fn choose(&mut self, noise: Score, budget: &mut Budget, rng: &mut dyn Rng) -> Square;
    /// Every legal move: the one to choose, and then the best first. The worse a move is, the less it has been searched.
    fn rank(&mut self, budget: &mut Budget, rng: &mut dyn Rng) -> Vec<Ranked>;
}

#[derive(Clone, Copy)]
struct Contender {
    square: u16,
    surprise: Depth,
    is_plausible: bool,
    luck: Score,
    score: Score,
}

impl Contender {
    fn ranked(&self) -> Ranked {
        Ranked { square: Square::from_index(self.square.into()), score: self.score }
    }
}

impl<T: Tree> Ranker for Search<T> {
    fn play(&mut self, square: Square) {
        self.tree.play(square.index() as u16);
        self.history.change_sides();
    }

    fn best(&mut self, noise: Score, budget: &mut Budget, rng: &mut dyn Rng) -> Ranked {
        let contenders = &mut self.contenders(noise, rng);
        self.bring_best_to_front(contenders, budget);
        contenders[0].ranked()
    }

    fn choose(&mut self, noise: Score, budget: &mut Budget, rng: &mut dyn Rng) -> Square {
        let contenders = &mut self.contenders(noise, rng);
        self.bring_best_to_front(contenders, budget);
        keep_defending(contenders);
        contenders[0].ranked().square
    }

    fn rank(&mut self, budget: &mut Budget, rng: &mut dyn Rng) -> Vec<Ranked> {
        let contenders = &mut self.contenders(1, rng);
        budget.share(SHARE_OF_BEST, |budget| self.bring_best_to_front(contenders, budget));
        if let [best, others @ ..] = &mut contenders[..] {
            self.score_others(others, best.score, budget);
        }
        // Only a proof puts another move above the one that was searched the most.
        contenders.sort_by_key(|contender| Reverse(contender.score));
        keep_defending(contenders);
        contenders.iter().map(Contender::ranked).collect()
    }
}

/// In a lost position, a move far from the game may lead merely because it was refuted last, or by a longer way.
fn keep_defending(contenders: &mut [Contender]) {
    if contenders[0].score > HOPELESS || contenders[0].is_plausible {
        return;
    }
    let plausible = (0..contenders.len()).filter(|&place| contenders[place].is_plausible);
    if let Some(place) = plausible.min_by_key(|&place| Reverse(contenders[place].score)) {
        contenders[..=place].rotate_right(1);
    }
}

impl<T: Tree> Search<T> {
    /// Every legal move, likeliest first.
    fn contenders(&mut self, noise: Score, rng: &mut dyn Rng) -> Vec<Contender> {
        let score = self.tree.evaluate();
        let mut choices = Choices::new(&self.tree, &self.history, Vec::new());
        let has_far_moves = choices.is_partial();
        choices.complete(&self.tree);
        let contender = |Choice { square, surprise }| Contender {
            square,
            surprise,
            is_plausible: surprise <= PLAUSIBLE || !has_far_moves,
            luck: rng.random_range(0..=noise),
            score,
        };
        iter::from_fn(|| choices.next()).map(contender).collect()
    }

    fn bring_best_to_front(&mut self, contenders: &mut [Contender], budget: &mut Budget) {
        let mut passes_with_proof = 0;
        for depth in (0..DEEPEST).step_by(PLY as usize) {
            let score_before = contenders[0].score;
            self.hold_contest(contenders, depth, budget);
            // The budget may end between finding that the leader loses and looking for a way out.
            if let Some(place) =
                contenders.iter().position(|contender| !is_loss(contender.score)).filter(|&place| place > 0)
            {
                contenders[place].score = contenders[place].score.min(score_before);
                contenders[..=place].rotate_right(1);
            }
            passes_with_proof += usize::from(decided_in(contenders[0].score).is_some());
            if passes_with_proof > PASSES_AFTER_PROOF || !budget.has_some_left() {
                break;
            }
        }
    }

    /// One pass, in which each move challenges the one in front.
    fn hold_contest(
        &mut self,
        contenders: &mut [Contender],
        depth: Depth,
        budget: &mut Budget,
    ) -> Option<()> {
        contenders[0].score = self.exact_score(contenders[0], depth, budget)?;
        for place in 1..contenders.len() {
            let (leader, challenger) = (contenders[0], contenders[place]);
            let reduced = depth - challenger.surprise;
            if !is_loss(leader.score) && (is_loss(challenger.score) || -reduced > T::TUNING.overdraft) {
                continue;
            }
            let handicap = if decided_in(leader.score).is_some() { 0 } else { leader.luck - challenger.luck };
            let bar = leader.score + handicap;
            let mut score = self.challenge(challenger.square, [reduced, depth], bar, budget);
            budget.has_some_left().then_some(())?;
            if score > bar {
                // If the budget ends now, beating the bar was reason enough. But such a bound proves no loss.
                let guess = if is_loss(score) { challenger.score } else { score };
                score = self
                    .exact_score(Contender { score: guess, ..challenger }, depth, budget)
                    .unwrap_or(guess);
            }
            if score > bar {
                contenders[place] = Contender { score, surprise: 0, ..challenger };
                contenders[..=place].rotate_right(1);
            } else if is_loss(score) {
                contenders[place].score = score;
            }
        }
        Some(())
    }

    /// Looks near the move's last score first, which is far quicker. `None` if the budget ran out.
    fn exact_score(&mut self, contender: Contender, depth: Depth, budget: &mut Budget) -> Option<Score> {
        let mut margin = T::TUNING.aspiration;
        let [mut alpha, mut beta] = [contender.score - margin, contender.score + margin];
        loop {
            let window = [alpha.max(-BEYOND_ANY), beta.min(BEYOND_ANY)];
            let score = self.score_move(contender.square, depth, window, budget);
            budget.has_some_left().then_some(())?;
            margin = if margin > 4 * POINTS_PER_LOGIT { 2 * BEYOND_ANY } else { 2 * margin };
            match score {
                _ if score <= alpha => alpha = score - margin,
                _ if score >= beta => beta = score + margin,
                // A deeper search may lose sight of a proof, which holds all the same.
                _ if is_win(contender.score) => return Some(score.max(contender.score)),
                _ if is_loss(contender.score) => return Some(score.min(contender.score)),
                _ => return Some(score),
            }
        }
    }

    /// Scores the moves that are not the best, each the deeper the nearer it comes to that.
    fn score_others(&mut self, others: &mut [Contender], best: Score, budget: &mut Budget) {
        for other in others.iter_mut().filter(|other| !is_loss(other.score)) {
            let own_budget = &mut Budget::of_steps(STEPS_OF_FIRST_LOOK);
            other.score = self.score_move(other.square, 0, [-BEYOND_ANY, BEYOND_ANY], own_budget);
            budget.add_steps(own_budget.steps());
        }
        'passes: for depth in (PLY..DEEPEST).step_by(PLY as usize) {
            others.sort_by_key(|other| Reverse(other.score));
            let open = others.iter_mut().filter(|other| decided_in(other.score).is_none());
            for (place, other) in (1_u32..).zip(open) {
                let reduced = depth - place.ilog2() as Depth * PLY;
                if reduced > 0 {
                    let Some(score) = self.exact_score(*other, reduced, budget) else { break 'passes };
                    other.score = score;
                }
            }
        }
        for other in others.iter_mut().filter(|other| !is_win(other.score)) {
            other.score = other.score.min(best);
        }
    }
}
