//! The search's dense layer, in floats and with its gradients.

use tictactoe_shared::engine::training::{BIAS_UNIT, WEIGHT_SHIFT};

use super::tensor::{Tensor, Trainable, add_scaled, dot};
use crate::games::Rng;

/// What a weight of 1 multiplies by.
pub const WEIGHT_UNIT: f32 = 1.0 / (1 << WEIGHT_SHIFT) as f32;

pub struct TrainableDense<const INPUTS: usize, const OUTPUTS: usize> {
    weights: Tensor<INPUTS>,
    biases: Tensor<OUTPUTS>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> TrainableDense<INPUTS, OUTPUTS> {
    pub fn random(spread: f32, rng: &mut Rng) -> Self {
        Self { weights: Tensor::random(OUTPUTS, spread, rng), biases: Tensor::random(1, 0.0, rng) }
    }

    pub fn output(&self, inputs: &[f32; INPUTS], index: usize) -> f32 {
        let sum = (dot(&self.weights.rounded[index], inputs) * WEIGHT_UNIT).floor();
        sum + self.biases.rounded[0][index] * BIAS_UNIT as f32
    }

    pub fn outputs(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        std::array::from_fn(|index| self.output(inputs, index))
    }

    /// Backpropagates the slopes of some outputs, each with its index, and adds the inputs' share to `gradient`.
    pub fn backward(
        &mut self,
        inputs: &[f32; INPUTS],
        slopes: impl IntoIterator<Item = (usize, f32)>,
        gradient: &mut [f32; INPUTS],
    ) {
        for (index, slope) in slopes.into_iter().filter(|&(_, slope)| slope != 0.0) {
            add_scaled(&mut self.weights.gradients[index], inputs, slope * WEIGHT_UNIT);
            add_scaled(gradient, &self.weights.rounded[index], slope * WEIGHT_UNIT);
            self.biases.gradients[0][index] += slope * BIAS_UNIT as f32;
        }
    }
}

impl<const INPUTS: usize, const OUTPUTS: usize> Trainable for TrainableDense<INPUTS, OUTPUTS> {
    fn step(&mut self, rate: f32) {
        self.weights.step(rate);
        self.biases.step(rate);
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        self.weights.write(bytes);
        self.biases.write(bytes);
    }
}
