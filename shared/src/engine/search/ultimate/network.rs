//! The network that evaluates a position of Ultimate, and rates its moves.
//!
//! Each feature has a vector, and the first layer is their sum. A move's rating is read straight off that,
//! and the position's score off one more layer.

use std::sync::LazyLock;

use super::features::{BoardPart, FEATURES, heuristic_value};
use crate::engine::search::network::{Dense, Reader, Vector};

/// The size of the first layer.
pub const WIDTH: usize = 128;
/// The size of the second.
pub const HIDDEN: usize = 16;

/// 1 MiB.
const CACHE_BITS: u32 = 11;

/// The network's weights.
pub struct UltimateNetwork {
    features: Vec<Vector<WIDTH>>,
    pub(super) hidden: Dense<WIDTH, HIDDEN>,
    pub(super) score: Dense<HIDDEN, 1>,
    pub(super) ratings: Dense<WIDTH, 81>,
}

impl UltimateNetwork {
    /// Any bytes make some network.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let reader = &mut Reader::new(bytes);
        Self {
            features: reader.vectors(FEATURES),
            hidden: Dense::read(reader),
            score: Dense::read(reader),
            ratings: Dense::read(reader),
        }
    }
}

/// Stands in while the weights cannot be fetched. It only adds up what the features are roughly worth.
pub(crate) static HEURISTIC_NETWORK: LazyLock<UltimateNetwork> = LazyLock::new(|| {
    // The ReLU drops what is negative, so one number carries a lead and the next a deficit.
    let signed = |value: i16| {
        Vector(std::array::from_fn(|place| [value, -value].get(place).map_or(0, |&value| value)))
    };
    UltimateNetwork {
        features: (0..FEATURES).map(|feature| signed(heuristic_value(feature))).collect(),
        hidden: Dense::of_factors(|input, output| (input == output).into()),
        score: Dense::of_factors(|input, _| if input == 0 { 1 } else { -1 }),
        ratings: Dense::of_factors(|_, _| 0),
    }
});

/// A sum of features' vectors, for either side being the one to move.
pub(super) type Accumulator = [Vector<WIDTH>; 2];

/// Caches the sums of recent parts, since a search needs the same few again and again.
pub(super) struct AccumulatorCache<'a> {
    network: &'a UltimateNetwork,
    keys: Vec<u32>,
    sums: Vec<Accumulator>,
}

impl<'a> AccumulatorCache<'a> {
    pub(super) fn new(network: &'a UltimateNetwork) -> Self {
        Self { network, keys: vec![0; 1 << CACHE_BITS], sums: vec![[Vector::ZERO; 2]; 1 << CACHE_BITS] }
    }

    #[inline(always)]
    pub(super) fn of(&mut self, part: BoardPart) -> &Accumulator {
        let key = part.key();
        let slot = (key.wrapping_mul(0x9E37_79B1) >> (u32::BITS - CACHE_BITS)) as usize;
        if self.keys[slot] != key {
            self.keys[slot] = key;
            self.add_up(part, slot);
        }
        &self.sums[slot]
    }

    #[cold]
    fn add_up(&mut self, part: BoardPart, slot: usize) {
        for (mover, sum) in self.sums[slot].iter_mut().enumerate() {
            *sum = Vector::ZERO;
            part.for_each_feature(mover, |feature| *sum += &self.network.features[feature]);
        }
    }
}
