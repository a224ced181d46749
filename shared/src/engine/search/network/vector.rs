use std::ops::{Add, AddAssign, Sub, SubAssign};

use wide::{i16x8, i32x4};

/// The compiler turns its loops into vector instructions. Sums wrap, so that no position can cause a panic.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(16))]
pub(crate) struct Vector<const N: usize>(pub(crate) [i16; N]);

impl<const N: usize> Vector<N> {
    pub(crate) const ZERO: Self = Self([0; N]);

    /// With zero for each negative number.
    #[inline(always)]
    pub(crate) fn relu(mut self) -> Self {
        self.0.iter_mut().for_each(|number| *number = (*number).max(0));
        self
    }

    /// The dot product, in explicit SIMD, since the auto-vectorised loop takes twice the instructions.
    #[inline(always)]
    pub(crate) fn dot(&self, other: &Self) -> i32 {
        const { assert!(N.is_multiple_of(8)) };
        let eights = self.0.as_chunks().0.iter().zip(other.0.as_chunks().0);
        eights
            .fold(i32x4::ZERO, |sum, (&own, &theirs)| {
                sum + i16x8::from_array(own).dot(i16x8::from_array(theirs))
            })
            .reduce_add()
    }
}

impl<const N: usize> AddAssign<&Self> for Vector<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &theirs)| *own = own.wrapping_add(theirs));
    }
}

impl<const N: usize> Add<&Self> for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: &Self) -> Self {
        self += other;
        self
    }
}

impl<const N: usize> SubAssign<&Self> for Vector<N> {
    #[inline(always)]
    fn sub_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &theirs)| *own = own.wrapping_sub(theirs));
    }
}

impl<const N: usize> Sub<&Self> for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: &Self) -> Self {
        self -= other;
        self
    }
}
