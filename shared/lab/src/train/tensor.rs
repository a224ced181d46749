//! Weights that are being trained, in the units of the whole numbers that they will become.

use rand::RngExt;

use crate::games::Rng;

const MAX_WEIGHT: f32 = i8::MAX as f32;
/// How much of Adam's two running means is kept at each step.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Pulls weights that no position uses towards zero.
const WEIGHT_DECAY: f32 = 1e-3;

/// Rows of `N` weights.
pub struct Tensor<const N: usize> {
    /// What the network computes with, so that it learns to live with the rounding.
    pub rounded: Vec<[f32; N]>,
    pub gradients: Vec<[f32; N]>,
    pub exact: Vec<[f32; N]>,
    means: Vec<[f32; N]>,
    squares: Vec<[f32; N]>,
}

/// Weights that training updates.
pub trait Trainable {
    /// One step of Adam, of about `rate`, against the gradients that have gathered since the last.
    fn step(&mut self, rate: f32);
    fn write(&self, bytes: &mut Vec<u8>);
}

impl<const N: usize> Tensor<N> {
    pub fn random(rows: usize, spread: f32, rng: &mut Rng) -> Self {
        let exact: Vec<[f32; N]> =
            (0..rows).map(|_| [(); N].map(|()| spread * rng.random_range(-1.0..1.0))).collect();
        let zeros = vec![[0.0; N]; rows];
        let rounded = exact.iter().map(|row| row.map(f32::round_ties_even)).collect();
        Self { rounded, exact, gradients: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    /// The sum of some rows.
    pub fn sum(&self, rows: &[u16]) -> [f32; N] {
        let mut sum = [0.0; N];
        rows.iter().for_each(|&row| add_scaled(&mut sum, &self.rounded[usize::from(row)], 1.0));
        sum
    }

    /// Accumulates the gradient of such a sum.
    pub fn backward(&mut self, rows: &[u16], gradient: &[f32; N]) {
        rows.iter().for_each(|&row| add_scaled(&mut self.gradients[usize::from(row)], gradient, 1.0));
    }
}

impl<const N: usize> Trainable for Tensor<N> {
    fn step(&mut self, rate: f32) {
        for row in 0..self.exact.len() {
            let (exact, means, squares) =
                (&mut self.exact[row], &mut self.means[row], &mut self.squares[row]);
            let gradients = std::mem::replace(&mut self.gradients[row], [0.0; N]);
            for place in 0..N {
                // The tiny terms keep the means away from subnormal numbers, which are slow.
                let gradient = gradients[place] + 1e-15;
                means[place] = BETA_1 * means[place] + (1.0 - BETA_1) * gradient;
                squares[place] = BETA_2 * squares[place] + (1.0 - BETA_2) * gradient * gradient;
                let change = means[place] / (squares[place].sqrt() + 1e-8) + WEIGHT_DECAY * exact[place];
                exact[place] = (exact[place] - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
                self.rounded[row][place] = exact[place].round_ties_even();
            }
        }
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.rounded.as_flattened().iter().map(|&weight| (weight as i8).cast_unsigned()));
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], term: &[f32; N], scale: f32) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += scale * term);
}

/// In eight running sums, since the compiler may not reorder floats to make them itself.
#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]))
}

#[inline(always)]
pub fn relu<const N: usize>(mut numbers: [f32; N]) -> [f32; N] {
    numbers.iter_mut().for_each(|number| *number = if *number > 0.0 { *number } else { 0.0 });
    numbers
}

/// The gradient before [`relu`], from the one after it and from what it gave.
#[inline(always)]
pub fn relu_backward<const N: usize>(mut gradient: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    gradient
        .iter_mut()
        .zip(outputs)
        .for_each(|(slope, &output)| *slope = if output > 0.0 { *slope } else { 0.0 });
    gradient
}
