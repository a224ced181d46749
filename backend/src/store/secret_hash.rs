//! The hash of a token or a transfer code.

use sha2::{Digest, Sha256};

/// All that is stored of a token or a transfer code. They are random, so a fast hash is enough.
#[derive(Clone, Copy, Debug)]
pub struct SecretHash(pub [u8; 32]);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }
}
