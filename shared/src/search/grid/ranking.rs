//! Ranks a grid's squares by alpha-beta: all of them shallowly, then ever fewer ever more deeply.

use rand::{Rng, RngExt};

use super::{
    field::{Field, Side},
    threats::ThreatSearch,
};
use crate::{
    Verdict,
    search::{Budget, prover::Walk},
};

/// Less the plies that it takes. Far above any evaluation.
const WIN: i32 = 1_000_000;
const DECISIVE: i32 = WIN / 2;
/// How many moves are tried below the root.
const BREADTH: usize = 9;
/// The fewest squares that the root narrows down to.
const FINALISTS: usize = 10;
/// The longest run of threats that is looked for within the tree, and just below the root.
const THREATS_IN_TREE: u8 = 3;
const THREATS_NEAR_ROOT: u8 = 14;
/// Scores this close count as equal, which varies the play.
const NOISE: i32 = 4;
/// The lead that is worth about three wins in four.
const CLEAR_LEAD: f32 = 180.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// A good square, found by looking only for forks.
    Glance,
    /// Only the top of the ranking matters.
    BestSquare,
    EverySquare,
}

struct Ranked {
    square: u16,
    score: i32,
    noise: i32,
}

/// Every free square with an estimate of the mover's score from 0 to 1, best first.
pub(crate) fn rank(field: &mut Field, aim: Aim, budget: &mut Budget, rng: &mut impl Rng) -> Vec<(u16, f32)> {
    let mut squares = field.legal();
    squares.sort_unstable_by_key(|&square| -field.appeal(square));
    let at_a_glance = |square| Ranked {
        square,
        score: -field.after(square, |field| final_score(field, 1).unwrap_or_else(|| field.evaluate())),
        noise: rng.random_range(0..=NOISE),
    };
    let mut ranking: Vec<Ranked> = squares.into_iter().map(at_a_glance).collect();
    let mut search = Search { threats: ThreatSearch::new(), aim, budget };
    let mut contenders = ranking.len();
    let depths = if aim == Aim::Glance { 1 } else { contenders.try_into().unwrap_or(u8::MAX) };
    for depth in 0..depths {
        let Some(scores) = search.score_each(field, &ranking[..contenders], depth) else { break };
        // When all is lost, the shallower ranking at least puts up a fight.
        if aim == Aim::BestSquare && depth > 1 && scores.iter().all(|&score| score < -DECISIVE) {
            break;
        }
        let top_before = ranking[0].score;
        let (searched, dropped) = ranking.split_at_mut(contenders);
        searched.iter_mut().zip(scores).for_each(|(ranked, score)| ranked.score = score);
        // Among squares that all lose, the earlier order keeps the ones that put up a fight on top.
        searched
            .sort_by_key(|ranked| -ranked.score - if ranked.score < -DECISIVE { 0 } else { ranked.noise });
        // Scores swing from one depth to the next, so a square that is searched no more keeps its
        // distance from the top, and does not overtake any that still is.
        let top = searched[0].score;
        let swing = if top.abs().max(top_before.abs()) < DECISIVE { top - top_before } else { 0 };
        let floor = searched.iter().map(|ranked| ranked.score).min().unwrap_or_default();
        dropped.iter_mut().for_each(|ranked| ranked.score = (ranked.score + swing).min(floor - 1));
        if aim == Aim::BestSquare && ranking[0].score > DECISIVE {
            break;
        }
        contenders = (contenders / 3).max(FINALISTS).min(ranking.len());
    }
    let estimate = |score: i32| 1.0 / (1.0 + (-score as f32 / CLEAR_LEAD).exp());
    ranking.into_iter().map(|ranked| (ranked.square, estimate(ranked.score))).collect()
}

fn final_score(field: &Field, ply: i32) -> Option<i32> {
    field.ending().map(|ending| match ending {
        Verdict::Win => WIN - ply,
        Verdict::Draw => 0,
        Verdict::Loss => ply - WIN,
    })
}

struct Search<'a, 'b> {
    threats: ThreatSearch,
    aim: Aim,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// `None` if the budget ran out first.
    fn score_each(&mut self, field: &mut Field, squares: &[Ranked], depth: u8) -> Option<Vec<i32>> {
        let mut floor = -WIN;
        let mut score = |ranked: &Ranked| {
            let score = -field.after(ranked.square, |field| self.score(field, depth, 1, -WIN, -floor));
            if self.aim == Aim::BestSquare && depth > 1 {
                floor = floor.max(score - NOISE - 1);
            }
            self.budget.has_some_left().then_some(score)
        };
        squares.iter().map(&mut score).collect()
    }

    /// The mover's score, or a bound on it if it lies outside `alpha..beta`.
    fn score(&mut self, field: &mut Field, depth: u8, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        if let Some(score) = final_score(field, ply) {
            return score;
        }
        if !self.budget.step() {
            return 0;
        }
        if !field.is_misere() {
            if field.line_squares(Side::Mover).next().is_some() {
                return WIN - ply - 1;
            }
            let block = field.line_squares(Side::Opponent).next();
            if let Some(block) = block {
                // A forced move costs no depth.
                return -field.after(block, |field| self.score(field, depth, ply + 1, -beta, -alpha));
            }
            let threats = match self.aim {
                Aim::Glance => 1,
                _ if ply == 1 => THREATS_NEAR_ROOT,
                _ => THREATS_IN_TREE,
            };
            if let Some(&length) =
                [1, threats].iter().find(|&&length| self.threats.find(field, length, self.budget).is_some())
            {
                return WIN - ply - 1 - 2 * i32::from(length);
            }
        }
        if depth == 0 {
            return field.evaluate();
        }
        let mut best = -WIN;
        for square in likeliest_moves(field) {
            best =
                best.max(-field.after(square, |field| self.score(field, depth - 1, ply + 1, -beta, -alpha)));
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        best
    }
}

fn likeliest_moves(field: &Field) -> impl Iterator<Item = u16> + use<> {
    // Only under misère can a square still make a line here, and then it comes last.
    let key = |square| (field.makes_line(square), -field.appeal(square), square);
    let mut moves: Vec<_> = field.free_squares().map(key).collect();
    if moves.len() > BREADTH {
        moves.select_nth_unstable(BREADTH);
        moves.truncate(BREADTH);
    }
    moves.sort_unstable();
    moves.into_iter().map(|(.., square)| square)
}
