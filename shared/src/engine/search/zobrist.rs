//! Zobrist hashing, with keys that are computed rather than stored.

/// Spreads a number over 64 bits, so that sets of them seldom cancel out.
pub(super) const fn mix_bits(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_right(32)
}

/// The key of a side's mark on a square. A position's hash is the XOR of its keys.
pub(super) const fn zobrist_key(square: usize, side: usize) -> u64 {
    mix_bits((square * 2 + side + 1) as u64)
}
