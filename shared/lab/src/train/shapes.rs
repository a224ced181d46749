//! A grid's network, as it learns.

use tictactoe_shared::engine::training::shapes::{
    HIDDEN, SquareView, VECTORS, WIDTH, for_other_side, is_quiet, view_of_squares,
};

use super::{
    dense::{TrainableDense, WEIGHT_UNIT},
    model::{Losses, Model},
    self_play::{Label, SelfPlayGame},
    tensor::{Tensor, Trainable, add_scaled, dot, relu, relu_backward},
};
use crate::games::Rng;

pub struct ShapeModel {
    vectors: Tensor<WIDTH>,
    hidden: TrainableDense<{ 2 * WIDTH }, HIDDEN>,
    score: TrainableDense<HIDDEN, 1>,
    policy: TrainableDense<HIDDEN, WIDTH>,
}

/// Squares that look alike to the network, which need be worked out only once.
struct SquareGroup {
    /// As the mover sees them.
    vectors: [u16; 4],
    squares: u16,
    likely: u16,
}

pub struct Sample {
    groups: Box<[SquareGroup]>,
    /// Among the groups that have a likely square.
    best: usize,
    points: f32,
}

impl Sample {
    /// `None` if the best move is not among the likely ones.
    fn new(views: &[SquareView], label: &Label) -> Option<Self> {
        let sorted_vectors = |view: &SquareView| {
            let is_all_quiet = view.vectors.iter().all(|&index| is_quiet(index.into()));
            let mut vectors = if is_all_quiet { [0; 4] } else { view.vectors };
            vectors.sort_unstable();
            vectors
        };
        let mut squares: Vec<_> = views.iter().map(|view| (sorted_vectors(view), view.is_likely)).collect();
        squares.sort_unstable();
        let group = |alike: &[([u16; 4], bool)]| SquareGroup {
            vectors: alike[0].0,
            squares: alike.len() as u16,
            likely: alike.iter().filter(|(_, is_likely)| *is_likely).count() as u16,
        };
        let groups: Box<[SquareGroup]> = squares.chunk_by(|one, next| one.0 == next.0).map(group).collect();
        let best = sorted_vectors(views.iter().find(|view| view.square == label.best && view.is_likely)?);
        let best = groups.iter().filter(|group| group.likely > 0).position(|group| group.vectors == best)?;
        Some(Self { groups, best, points: label.points })
    }
}

impl ShapeModel {
    pub fn random(rng: &mut Rng) -> Self {
        let mut model = Self {
            vectors: Tensor::random(VECTORS, 6.0, rng),
            hidden: TrainableDense::random(6.0, rng),
            score: TrainableDense::random(12.0, rng),
            policy: TrainableDense::random(2.0, rng),
        };
        model.clamp_quiet_vectors();
        model
    }

    fn clamp_quiet_vectors(&mut self) {
        for index in (0..VECTORS).filter(|&index| is_quiet(index)) {
            for weights in [&mut self.vectors.exact[index], &mut self.vectors.rounded[index]] {
                *weights = weights.map(|weight| weight.min(0.0));
            }
        }
    }
}

impl Model for ShapeModel {
    type Sample = Sample;

    fn samples(game: &SelfPlayGame) -> Vec<Sample> {
        let views = view_of_squares(&game.end);
        game.labels.iter().filter_map(|label| Sample::new(&views[usize::from(label.ply)], label)).collect()
    }

    fn learn(&mut self, sample: &Sample, losses: &mut Losses, _: &mut Rng) {
        let rows = |group: &SquareGroup| {
            [group.vectors, group.vectors.map(|index| for_other_side(index.into()) as u16)]
        };
        let mut totals = [[0.0; WIDTH]; 2];
        let mut squares = vec![totals; sample.groups.len()];
        for (group, square) in sample.groups.iter().zip(&mut squares) {
            for (side, rows) in rows(group).iter().enumerate() {
                square[side] = relu(self.vectors.sum(rows));
                add_scaled(&mut totals[side], &square[side], group.squares.into());
            }
        }
        let totals = std::array::from_fn(|place| totals[place / WIDTH][place % WIDTH]);
        let hidden = relu(self.hidden.outputs(&totals));
        let policy = self.policy.outputs(&hidden);
        let likely = sample.groups.iter().zip(&squares).filter(|(group, _)| group.likely > 0);
        let ratings: Vec<_> =
            likely.clone().map(|(group, [own, _])| (dot(own, &policy) * WEIGHT_UNIT, group.likely)).collect();

        let (mut to_policy, mut to_hidden, mut to_totals) = ([0.0; WIDTH], [0.0; HIDDEN], [0.0; 2 * WIDTH]);
        let slopes = losses.of_ratings(&ratings, sample.best);
        likely
            .zip(&slopes)
            .for_each(|((_, [own, _]), slope)| add_scaled(&mut to_policy, own, slope * WEIGHT_UNIT));
        self.policy.backward(&hidden, (0..).zip(to_policy), &mut to_hidden);
        let slope = losses.of_score(self.score.output(&hidden, 0), sample.points);
        self.score.backward(&hidden, [(0, slope)], &mut to_hidden);
        self.hidden.backward(&totals, (0..).zip(relu_backward(to_hidden, &hidden)), &mut to_totals);
        let mut slopes = slopes.into_iter();
        for (group, square) in sample.groups.iter().zip(&squares) {
            for (side, rows) in rows(group).iter().enumerate() {
                let mut gradient = [0.0; WIDTH];
                add_scaled(&mut gradient, &to_totals.as_chunks().0[side], group.squares.into());
                if side == 0 && group.likely > 0 {
                    add_scaled(&mut gradient, &policy, slopes.next().unwrap_or_default() * WEIGHT_UNIT);
                }
                self.vectors.backward(rows, &relu_backward(gradient, &square[side]));
            }
        }
    }
}

impl Trainable for ShapeModel {
    fn step(&mut self, rate: f32) {
        self.vectors.step(rate);
        self.clamp_quiet_vectors();
        // Their inputs are large, so that a small change goes a long way.
        self.hidden.step(rate / 2.0);
        self.score.step(rate / 2.0);
        self.policy.step(rate / 2.0);
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        self.vectors.write(bytes);
        self.hidden.write(bytes);
        self.score.write(bytes);
        self.policy.write(bytes);
    }
}
