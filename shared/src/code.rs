//! The codes that people read aloud and type.

/// The characters of a code. It leaves out 0, O, 1, I and L, which people mix up.
pub const CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// The length of the code that names a game or a save.
pub const ID_LENGTH: usize = 8;
/// The length of the code that carries a guest to another device, once.
pub const TRANSFER_CODE_LENGTH: usize = 12;
/// The length of a card, which does that any number of times. It has 79 random bits.
pub const CARD_LENGTH: usize = 16;

/// Whether the text has the length and the alphabet of an id.
pub fn is_well_formed_id(id: &str) -> bool {
    id.len() == ID_LENGTH && id.bytes().all(|byte| CODE_ALPHABET.contains(&byte))
}
