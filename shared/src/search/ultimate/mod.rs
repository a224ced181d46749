//! Search in Ultimate.

mod bitboard;
mod tree;

pub(crate) use bitboard::Bitboard;
pub(crate) use tree::search;
