//! Ultimate's network, as it learns.

use std::rc::Rc;

use rand::RngExt;
use tictactoe_shared::{
    Rules, Square,
    engine::training::ultimate::{FEATURES, HIDDEN, WIDTH, active_features},
    symmetry::{SYMMETRIES, transform},
};

use super::{
    dense::TrainableDense,
    model::{Losses, Model},
    self_play::{Label, SelfPlayGame},
    tensor::{Tensor, Trainable, relu, relu_backward},
};
use crate::games::Rng;

pub struct UltimateModel {
    features: Tensor<WIDTH>,
    hidden: TrainableDense<WIDTH, HIDDEN>,
    score: TrainableDense<HIDDEN, 1>,
    ratings: TrainableDense<WIDTH, 81>,
}

impl UltimateModel {
    pub fn random(rng: &mut Rng) -> Self {
        Self {
            features: Tensor::random(FEATURES, 4.0, rng),
            hidden: TrainableDense::random(16.0, rng),
            score: TrainableDense::random(40.0, rng),
            ratings: TrainableDense::random(2.0, rng),
        }
    }
}

impl Model for UltimateModel {
    /// The moves of the whole game, and one of its labels.
    type Sample = (Rc<[Square]>, Label);

    fn samples(game: &SelfPlayGame) -> Vec<Self::Sample> {
        let moves: Rc<[Square]> = game.end.moves().into();
        game.labels.iter().map(|&label| (moves.clone(), label)).collect()
    }

    fn learn(&mut self, (moves, label): &Self::Sample, losses: &mut Losses, rng: &mut Rng) {
        let symmetry = rng.random_range(0..SYMMETRIES);
        let turn = |&square: &Square| transform(square, Rules::Ultimate.width(), symmetry).index() as u16;
        let (features, legal) = active_features(moves[..label.ply.into()].iter().map(turn));
        let Some(best) = legal.iter().position(|&square| square == turn(&label.best)) else { return };

        let first = relu(self.features.sum(&features));
        let hidden = relu(self.hidden.outputs(&first));
        let ratings: Vec<_> =
            legal.iter().map(|&square| (self.ratings.output(&first, square.into()), 1)).collect();

        let (mut to_hidden, mut to_first) = ([0.0; HIDDEN], [0.0; WIDTH]);
        let slope = losses.of_score(self.score.output(&hidden, 0), label.points);
        self.score.backward(&hidden, [(0, slope)], &mut to_hidden);
        self.hidden.backward(&first, (0..).zip(relu_backward(to_hidden, &hidden)), &mut to_first);
        let slopes = legal.iter().map(|&square| square.into()).zip(losses.of_ratings(&ratings, best));
        self.ratings.backward(&first, slopes, &mut to_first);
        self.features.backward(&features, &relu_backward(to_first, &first));
    }
}

impl Trainable for UltimateModel {
    fn step(&mut self, rate: f32) {
        self.features.step(rate);
        self.hidden.step(rate);
        self.score.step(rate);
        self.ratings.step(rate);
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        self.features.write(bytes);
        self.hidden.write(bytes);
        self.score.write(bytes);
        self.ratings.write(bytes);
    }
}
