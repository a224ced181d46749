use std::ops::{BitAnd, BitOr};

use crate::rules::MAX_SQUARES;

const WORDS: usize = MAX_SQUARES.div_ceil(64);

/// A set of squares' indexes.
#[derive(Clone, Copy, Default)]
pub(super) struct SquareSet([u64; WORDS]);

impl SquareSet {
    pub(super) fn set(&mut self, square: u16, is_member: bool) {
        let word = &mut self.0[usize::from(square / 64)];
        *word = *word & !(1 << (square % 64)) | u64::from(is_member) << (square % 64);
    }

    pub(super) fn contains(&self, square: u16) -> bool {
        self.0[usize::from(square / 64)] >> (square % 64) & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, BitOr::bitor) == 0
    }

    /// Ascending.
    pub(super) fn iter(&self) -> impl Iterator<Item = u16> + use<> {
        let (words, mut next_word, mut bits) = (self.0, 0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *words.get(next_word)?;
                next_word += 1;
            }
            let square = (next_word as u16 - 1) * 64 + bits.trailing_zeros() as u16;
            bits &= bits - 1;
            Some(square)
        })
    }
}

impl FromIterator<u16> for SquareSet {
    fn from_iter<I: IntoIterator<Item = u16>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.set(square, true));
        set
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
