//! Transfer codes, cards, and the values that are derived from a secret.

use sha2::{Digest, Sha256};
use tictactoe_shared::protocol::{CARD_LENGTH, TRANSFER_CODE_LENGTH};

use crate::{id::Code, store::SecretHash};

/// Lets another device become the same guest, once and for a short while.
pub type TransferCode = Code<TRANSFER_CODE_LENGTH>;
/// Does the same any number of times, until the guest gets another.
pub type CardCode = Code<CARD_LENGTH>;

impl SecretHash {
    /// The id that a guest is shown, given the hash of their first token. It leads back to neither.
    pub fn to_public_id(self) -> String {
        derive(&[b"public id", &self.0])
    }
}

/// The token that one attempt to redeem a code gets. It can be worked out again, so it need not be stored.
pub fn token_for_attempt<const LENGTH: usize>(code: Code<LENGTH>, attempt: &str) -> String {
    derive(&[b"token", code.as_str().as_bytes(), attempt.as_bytes()])
}

/// Returns 128 bits of the parts' hash, in hexadecimal.
fn derive(parts: &[&[u8]]) -> String {
    Sha256::digest(parts.concat()).iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}
