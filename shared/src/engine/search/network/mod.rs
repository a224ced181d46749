//! The parts that both networks are made of. They compute in whole numbers, so any machine gets the same answer.
//!
//! A file of weights is nothing but signed bytes, in the order in which a network reads them.

mod dense;
mod vector;

pub use self::dense::{BIAS_UNIT, WEIGHT_SHIFT};
pub(super) use self::{dense::Dense, vector::Vector};

/// Hands out a file's weights in order, and zeros after its end.
pub(super) struct Reader<'a>(std::slice::Iter<'a, u8>);

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    pub(super) fn vector<const N: usize>(&mut self) -> Vector<N> {
        Vector(std::array::from_fn(|_| self.0.next().map_or(0, |byte| byte.cast_signed().into())))
    }

    pub(super) fn vectors<const N: usize>(&mut self, count: usize) -> Vec<Vector<N>> {
        (0..count).map(|_| self.vector()).collect()
    }
}
