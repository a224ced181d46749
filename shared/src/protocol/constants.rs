//! Limits and names that both the server and the page need.

/// Holds the tag of the language that was chosen on the page.
pub const LANGUAGE_COOKIE: &str = "tictactoe-language";

/// The most saves that the server keeps for one guest.
pub const SAVES_PER_GUEST: u32 = 500;

/// The characters of a code. It leaves out 0, O, 1, I and L, which people mix up.
pub const CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// The length of the code that names a game or a save.
pub const ID_LENGTH: usize = 8;

/// Whether the text has the length and the alphabet of an id.
pub fn is_well_formed_id(id: &str) -> bool {
    id.len() == ID_LENGTH && id.bytes().all(|byte| CODE_ALPHABET.contains(&byte))
}
