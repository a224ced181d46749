//! A whole row, column or diagonal. Its squares are at *places*, counted from one end.

use wide::u8x32;

use super::shape::{Shape, Shapes};
use crate::engine::search::bit_set::members;

/// 384 KiB.
const CACHE_BITS: u32 = 13;

/// Sets of places are bits.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Lane {
    /// One for each place, and dead beyond the last.
    shapes: [u8; 32],
    first_marks: u32,
    second_marks: u32,
    pub(super) free: u32,
    /// Where either side would make a four or more.
    pub(super) threats: u32,
}

impl Lane {
    pub(super) fn empty(length: usize, line: usize) -> Self {
        Self::new([0; 2], (1 << length) - 1, line as u32)
    }

    #[cold]
    fn new(marks: [u32; 2], free: u32, line: u32) -> Self {
        let mut lane = Self { first_marks: marks[0], second_marks: marks[1], free, ..Self::default() };
        for place in members(free) {
            let shapes = Shapes::new(marks.map(|own| Shape::of(own, free, place as u32, line)));
            lane.shapes[place] = shapes.0;
            lane.threats |= u32::from(shapes.reach(Shape::FOUR)) << place;
        }
        lane
    }

    pub(super) fn shapes_at(&self, place: usize) -> Shapes {
        Shapes(self.shapes[place % 32])
    }

    /// The places whose shapes differ.
    pub(super) fn changes_from(&self, other: &Self) -> u32 {
        !u8x32::from_array(self.shapes).simd_eq(u8x32::from_array(other.shapes)).to_bitmask()
    }
}

/// Caches recent lanes, since a search computes the same few again and again.
pub(super) struct LaneCache {
    lanes: Vec<Lane>,
    line: u32,
}

impl LaneCache {
    pub(super) fn new(line: usize) -> Self {
        Self { lanes: vec![Lane::default(); 1 << CACHE_BITS], line: line as u32 }
    }

    pub(super) fn with_mark(&mut self, lane: &Lane, place: usize, side: usize) -> &Lane {
        let (mut marks, free) = ([lane.first_marks, lane.second_marks], lane.free & !(1 << place));
        marks[side] |= 1 << place;
        let key = u64::from(marks[0]) << 40 | u64::from(marks[1]) << 20 | u64::from(free);
        let cached = &mut self.lanes[(key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS)) as usize];
        if [cached.first_marks, cached.second_marks] != marks || cached.free != free {
            *cached = Lane::new(marks, free, self.line);
        }
        cached
    }
}
