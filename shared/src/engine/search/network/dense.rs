use super::{Reader, Vector};

/// A weight of `1 << WEIGHT_SHIFT` passes its input on as it is.
pub const WEIGHT_SHIFT: u32 = 6;
/// What a bias of 1 adds to its output.
pub const BIAS_UNIT: i32 = 4;

/// A layer in which every output depends on every input.
pub(crate) struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    weights: [Vector<INPUTS>; OUTPUTS],
    biases: Vector<OUTPUTS>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    pub(in crate::engine::search) fn read(reader: &mut Reader) -> Self {
        Self { weights: std::array::from_fn(|_| reader.vector()), biases: reader.vector() }
    }

    /// With no biases. `factor` takes an input's index and an output's.
    pub(crate) fn of_factors(factor: impl Fn(usize, usize) -> i16) -> Self {
        let weights = |output| Vector(std::array::from_fn(|input| factor(input, output) << WEIGHT_SHIFT));
        Self { weights: std::array::from_fn(weights), biases: Vector::ZERO }
    }

    #[inline(always)]
    pub(crate) fn output(&self, inputs: &Vector<INPUTS>, index: usize) -> i16 {
        let sum =
            (self.weights[index].dot(inputs) >> WEIGHT_SHIFT) + i32::from(self.biases.0[index]) * BIAS_UNIT;
        sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }

    #[inline(always)]
    pub(crate) fn outputs(&self, inputs: &Vector<INPUTS>) -> Vector<OUTPUTS> {
        let mut outputs = Vector::ZERO;
        for (index, output) in outputs.0.iter_mut().enumerate() {
            *output = self.output(inputs, index);
        }
        outputs
    }
}
