//! Ultimate's network, as it learns.

use std::rc::Rc;

use rand::RngExt;
use tictactoe_shared::{
    Rules, Square,
    engine::training::ultimate::{FEATURES, HIDDEN, WIDTH, active_features},
    symmetry::{SYMMETRIES, turned},
};

use super::{
    dense::Dense,
    model::{Errors, Model},
    self_play::{Game, Label},
    tensor::{Learnt, Tensor, rectified, unrectified},
};
use crate::games::Rng;

pub struct UltimateModel {
    features: Tensor<WIDTH>,
    hidden: Dense<WIDTH, HIDDEN>,
    score: Dense<HIDDEN, 1>,
    ratings: Dense<WIDTH, 81>,
}

impl UltimateModel {
    pub fn random(rng: &mut Rng) -> Self {
        Self {
            features: Tensor::random(FEATURES, 4.0, rng),
            hidden: Dense::random(16.0, rng),
            score: Dense::random(40.0, rng),
            ratings: Dense::random(2.0, rng),
        }
    }
}

impl Model for UltimateModel {
    /// The moves of the whole game, and one of its labels.
    type Sample = (Rc<[Square]>, Label);

    fn samples(game: &Game) -> Vec<Self::Sample> {
        let moves: Rc<[Square]> = game.end.moves().into();
        game.labels.iter().map(|&label| (moves.clone(), label)).collect()
    }

    fn learn(&mut self, (moves, label): &Self::Sample, errors: &mut Errors, rng: &mut Rng) {
        let symmetry = rng.random_range(0..SYMMETRIES);
        let turn = |&square: &Square| turned(square, Rules::Ultimate.width(), symmetry).index() as u16;
        let (features, legal) = active_features(moves[..label.ply.into()].iter().map(turn));
        let Some(best) = legal.iter().position(|&square| square == turn(&label.best)) else { return };

        let first = rectified(self.features.sum(&features));
        let hidden = rectified(self.hidden.outputs(&first));
        let ratings: Vec<_> =
            legal.iter().map(|&square| (self.ratings.output(&first, square.into()), 1)).collect();

        let (mut to_hidden, mut to_first) = ([0.0; HIDDEN], [0.0; WIDTH]);
        let slope = errors.of_score(self.score.output(&hidden, 0), label.points);
        self.score.blame(&hidden, [(0, slope)], &mut to_hidden);
        self.hidden.blame(&first, (0..).zip(unrectified(to_hidden, &hidden)), &mut to_first);
        let slopes = legal.iter().map(|&square| square.into()).zip(errors.of_ratings(&ratings, best));
        self.ratings.blame(&first, slopes, &mut to_first);
        self.features.blame(&features, &unrectified(to_first, &first));
    }
}

impl Learnt for UltimateModel {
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
