//! Limits and names that both the server and the page need.

use crate::{Mark, Player, Start, wire::ErrorCode};

/// How a game begins where nobody chooses or draws: in tournaments, checks and studies.
pub const X_FIRST: Start = Start { first: Player::One, mark: Mark::X };

/// Holds the tag of the language that was chosen on the page.
pub const LANGUAGE_COOKIE: &str = "tictactoe-language";

pub const SAVES_PER_GUEST: u32 = 500;

/// The characters of a code. It leaves out 0, O, 1, I and L, which people mix up.
pub const CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// The length of the code that names a game or a save.
pub const ID_LENGTH: usize = 8;

pub fn is_well_formed_id(id: &str) -> bool {
    id.len() == ID_LENGTH && id.bytes().all(|byte| CODE_ALPHABET.contains(&byte))
}

/// Whether the same request may work later.
pub fn may_pass(code: ErrorCode) -> bool {
    matches!(code, ErrorCode::RateLimited | ErrorCode::Unavailable | ErrorCode::Internal)
}
