//! Guests, and the secrets that stand for them.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::code::Code;

/// Whoever holds a token. The number never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestId(pub i64);

/// Lets another device become the same guest, once and for a short while.
pub type TransferCode = Code<12>;

/// All that is stored of a token or a transfer code. They are random, so a fast hash is enough.
#[derive(Clone, Copy, Debug)]
pub struct SecretHash(pub [u8; 32]);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }
}
