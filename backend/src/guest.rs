//! Guests, and the secrets that stand for them.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::code::Code;

/// Whoever holds a token. The number never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuestId(pub i64);

/// The number of a token's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenId(pub i64);

/// One of a guest's tokens.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub guest: GuestId,
    pub token: TokenId,
}

/// Lets another device become the same guest, once and for a short while.
pub type TransferCode = Code<12>;

/// All that is stored of a token or a transfer code. They are random, so a fast hash is enough.
#[derive(Clone, Copy, Debug)]
pub struct SecretHash(pub [u8; 32]);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    /// The id that a guest is shown, given the hash of their first token. It leads back to neither.
    pub fn to_public_id(self) -> String {
        derive(&[b"public id", &self.0])
    }
}

/// The token that one attempt to redeem a code gets. It can be worked out again, so it need not be stored.
pub fn token_for_attempt(code: TransferCode, attempt: &str) -> String {
    derive(&[b"token", code.as_str().as_bytes(), attempt.as_bytes()])
}

/// Gives 128 bits of the parts' hash, in hexadecimal. Only the last part may vary in length.
fn derive(parts: &[&[u8]]) -> String {
    Sha256::digest(parts.concat()).iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}
