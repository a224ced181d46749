//! The cryptography behind every TLS connection that the binary opens.

use std::sync::Arc;

use rustls::crypto::{CryptoProvider, ring};

#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is far smaller to build and ship")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
