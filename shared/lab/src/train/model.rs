//! What the two kinds of network have in common while they learn.

use tictactoe_shared::engine::training::{NAT, POINTS_PER_LOGIT};

use super::{self_play::SelfPlayGame, tensor::Trainable};
use crate::games::Rng;

/// How much naming the best move counts beside judging the position.
const POLICY_LOSS_WEIGHT: f32 = 0.05;

pub trait Model: Trainable {
    /// One position, and what should be said of it.
    type Sample;

    fn samples(game: &SelfPlayGame) -> Vec<Self::Sample>;
    /// Gathers a sample's gradients.
    fn learn(&mut self, sample: &Self::Sample, losses: &mut Losses, rng: &mut Rng);
}

/// Sums over the samples trained on.
#[derive(Default)]
pub struct Losses {
    /// Of the squared error in the expected points.
    pub points: f32,
    /// Of the cross-entropy of the best move, in nats.
    pub policy_loss: f32,
}

impl Losses {
    /// The slope of the cross-entropy at a score that should have meant `points`.
    pub fn of_score(&mut self, score: f32, points: f32) -> f32 {
        let error = 1.0 / (1.0 + (-score / POINTS_PER_LOGIT as f32).exp()) - points;
        self.points += error * error;
        error / POINTS_PER_LOGIT as f32
    }

    /// Its slope at each rating, of which the one at `best` should have won. Each stands for some number of moves.
    pub fn of_ratings(&mut self, ratings: &[(f32, u16)], best: usize) -> Vec<f32> {
        let top = ratings.iter().map(|&(rating, _)| rating).fold(f32::MIN, f32::max);
        let odds =
            |&(rating, moves): &(f32, u16)| f32::from(moves) * ((rating - top) / NAT as f32).max(-30.0).exp();
        let mut slopes: Vec<f32> = ratings.iter().map(odds).collect();
        let all: f32 = slopes.iter().sum();
        self.policy_loss -= (slopes[best] / all).ln();
        slopes[best] -= all;
        slopes.iter_mut().for_each(|slope| *slope *= POLICY_LOSS_WEIGHT / all / NAT as f32);
        slopes
    }
}
