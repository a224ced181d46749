//! The search plays itself, and its results are what the network learns.

use anyhow::Result;
use rand::{RngExt, seq::IteratorRandom};
use tictactoe_shared::{
    Budget, Position, Rules, Square,
    engine::training::{
        Network, POINTS_PER_LOGIT, ScoredMove, SearchScore, decided_in, expected_points, search_with,
    },
};

use crate::games::{Rng, random_opening};

const MAX_OPENING_PLIES: usize = 8;
/// A lopsided opening teaches little, so only this share of them is played.
const SHARE_OF_LOPSIDED: f64 = 0.15;
/// A large grid that has got this far only fills up.
const MAX_PLIES: usize = 140;
/// The search meets many bad positions, and people play into them, so the games must too.
const SHARE_OF_RANDOM_MOVES: f64 = 0.025;
const NOISE: SearchScore = 16;
/// The share of a label that comes from the next position's label, rather than from its own search.
const TD_LAMBDA: f32 = 0.7;
/// The search sees an end this near without asking the network.
const STATIC_PLIES: u16 = 2;

pub struct SelfPlayGame {
    pub end: Position,
    pub labels: Vec<Label>,
}

/// What the network should say after `ply` moves.
#[derive(Clone, Copy)]
pub struct Label {
    pub ply: u16,
    pub best: Square,
    pub points: f32,
}

pub fn play(rules: Rules, network: &Network, steps: u64, rng: &mut Rng) -> Result<SelfPlayGame> {
    let (mut position, mut search) = loop {
        let opening = random_opening(rules, rng.random_range(1..=MAX_OPENING_PLIES), rng);
        let mut search = search_with(&opening, Some(network), 16 * steps);
        let is_even = search.best(0, &mut Budget::of_steps(steps), rng).score.abs() < POINTS_PER_LOGIT;
        if is_even || rng.random_bool(SHARE_OF_LOPSIDED) {
            break (opening, search);
        }
    };
    let mut searches = Vec::new();
    while !position.is_over() && position.moves().len() < MAX_PLIES {
        let best = search.best(NOISE, &mut Budget::of_steps(steps), rng);
        let random = rng.random_bool(SHARE_OF_RANDOM_MOVES).then(|| position.legal().choose(rng)).flatten();
        let played = random.unwrap_or(best.square);
        searches.push((best, played));
        position.play(played)?;
        search.play(played);
    }
    Ok(SelfPlayGame { labels: labels(&searches, position.moves().len()), end: position })
}

/// `searches` are the best move and the one that was played, for the last positions of a game of `plies` moves.
fn labels(searches: &[(ScoredMove, Square)], plies: usize) -> Vec<Label> {
    let (mut labels, mut later) = (Vec::new(), None);
    for (ply, &(best, played)) in (0..plies as u16).rev().zip(searches.iter().rev()) {
        let (mut points, end) = (expected_points(best.score), decided_in(best.score));
        if let Some(later) = later.filter(|_| played == best.square && end.is_none()) {
            points += TD_LAMBDA * (1.0 - later - points);
        }
        later = Some(points);
        if end.is_none_or(|plies| plies > STATIC_PLIES) {
            labels.push(Label { ply, best: best.square, points });
        }
    }
    labels
}
