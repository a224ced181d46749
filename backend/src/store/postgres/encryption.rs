//! What `sslmode` and `sslrootcert` ask for.

use std::sync::Arc;

use anyhow::bail;
use rustls::ClientConfig;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificates::{Roots, Verification, Verifier};

const SYSTEM_ROOTS: &str = "system";

pub struct Encryption {
    pub tls: MakeRustlsConnect,
    pub first_mode: SslMode,
    /// For a server that refuses the first try for its encryption, or for the lack of it.
    pub fallback_mode: Option<SslMode>,
}

impl Encryption {
    pub fn new(mode: Option<String>, root_cert: Option<String>) -> anyhow::Result<Self> {
        let trusts_system = root_cert.as_deref() == Some(SYSTEM_ROOTS);
        // Whoever names a root means to reach this host, and not any other that has a certificate from it.
        let usual_mode = if root_cert.is_some() { "verify-full" } else { "prefer" };
        let file = root_cert.filter(|_| !trusts_system);
        let mode = mode.as_deref().unwrap_or(usual_mode);

        let (first_mode, fallback_mode) = match mode {
            "disable" | "allow" | "prefer" if trusts_system => {
                bail!("sslrootcert=system asks for TLS, which sslmode={mode} does not; use verify-full")
            }
            "disable" => (SslMode::Disable, None),
            "allow" => (SslMode::Disable, Some(SslMode::Require)),
            // A certificate that fails the check which was asked for is no reason to go without one.
            "prefer" => (SslMode::Prefer, file.is_none().then_some(SslMode::Disable)),
            "require" | "verify-ca" | "verify-full" => (SslMode::Require, None),
            _ => bail!("sslmode is disable, allow, prefer, require, verify-ca or verify-full"),
        };
        let verification = match (mode, file) {
            ("disable", _) => Verification::Skip,
            ("verify-full", Some(file)) => Verification::IssuerAndName(Roots::in_file(&file)?),
            (_, Some(file)) => Verification::Issuer(Roots::in_file(&file)?),
            // Anyone can get a certificate from a public root, so only the name tells.
            _ if trusts_system || mode.starts_with("verify") => {
                Verification::IssuerAndName(Roots::of_system()?)
            }
            _ => Verification::Skip,
        };

        let provider = crate::tls::provider();
        let verifier = Verifier { verification, algorithms: provider.signature_verification_algorithms };
        let config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier))
            .with_no_client_auth();
        Ok(Self { tls: MakeRustlsConnect::new(config), first_mode, fallback_mode })
    }
}
