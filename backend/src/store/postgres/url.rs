//! Reads a `postgres://` URL into the driver's settings and the TLS that it asks for.

use std::sync::Arc;

use anyhow::{Context, ensure};
use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

/// Errors never quote the URL, which may hold a password.
pub fn parse(url: &str) -> anyhow::Result<(Config, MakeRustlsConnect)> {
    // The driver leaves certificates to us, and refuses the parameters that concern them.
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut parameters, mut verifies, mut root) = (Vec::new(), false, None);
    for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
        match parameter.split_once('=') {
            Some(("sslrootcert", path)) => {
                root = Some(percent_encoding::percent_decode_str(path).decode_utf8_lossy())
            }
            Some(("sslmode", "verify-ca" | "verify-full")) => {
                verifies = true;
                parameters.push("sslmode=require");
            }
            _ => parameters.push(parameter),
        }
    }
    let config: Config = format!("{base}?{}", parameters.join("&")).parse()?;

    let provider = crate::tls::provider();
    let any_certificate = Arc::new(AnyCertificate(provider.signature_verification_algorithms));
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let builder = if verifies || root.is_some() {
        builder.with_root_certificates(roots(root.as_deref())?)
    } else {
        builder.dangerous().with_custom_certificate_verifier(any_certificate)
    };
    Ok((config, MakeRustlsConnect::new(builder.with_no_client_auth())))
}

fn roots(file: Option<&str>) -> anyhow::Result<RootCertStore> {
    let certificates = match file {
        None | Some("system") => rustls_native_certs::load_native_certs().certs,
        Some(path) => CertificateDer::pem_file_iter(path)
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read sslrootcert {path:?}"))?,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    ensure!(!roots.is_empty(), "found no root certificate to verify the server with; set sslrootcert");
    Ok(roots)
}

/// What `sslmode=prefer` and `require` mean to PostgreSQL's own clients: encrypted, to whoever answers.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

type Checked<T> = Result<T, rustls::Error>;

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Checked<ServerCertVerified> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Checked<HandshakeSignatureValid> {
        crypto::verify_tls13_signature(message, certificate, signed, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
