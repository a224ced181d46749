//! Checks a server's certificate as far as `sslmode` asks. Each check is rustls's own.

use anyhow::{Context, ensure};
use rustls::{
    CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use x509_cert::{
    Certificate, TbsCertificate,
    der::{Decode, Encode},
};

type TlsResult<T> = Result<T, rustls::Error>;

#[derive(Debug)]
pub enum Verification {
    /// Any certificate is accepted.
    Skip,
    Issuer(Roots),
    IssuerAndName(Roots),
}

#[derive(Debug)]
pub struct Roots {
    issuers: RootCertStore,
    /// A server may show one of these itself, as one with a self-signed certificate does.
    certificates: Vec<CertificateDer<'static>>,
}

impl Roots {
    pub fn in_file(path: &str) -> anyhow::Result<Self> {
        let certificates = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
        Self::new(certificates.with_context(|| format!("cannot read sslrootcert {path:?}"))?)
    }

    pub fn of_system() -> anyhow::Result<Self> {
        Self::new(rustls_native_certs::load_native_certs().certs)
    }

    fn new(certificates: Vec<CertificateDer<'static>>) -> anyhow::Result<Self> {
        let mut issuers = RootCertStore::empty();
        issuers.add_parsable_certificates(certificates.iter().cloned());
        ensure!(!issuers.is_empty(), "found no root certificate to verify the server with; set sslrootcert");
        Ok(Self { issuers, certificates })
    }
}

#[derive(Debug)]
pub struct Verifier {
    pub verification: Verification,
    pub algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _stapled_status: &[u8],
        now: UnixTime,
    ) -> TlsResult<ServerCertVerified> {
        let (Verification::Issuer(roots) | Verification::IssuerAndName(roots)) = &self.verification else {
            return Ok(ServerCertVerified::assertion());
        };
        if !roots.certificates.contains(certificate) {
            let (parsed, algorithms) = (ParsedCertificate::try_from(certificate)?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &roots.issuers,
                intermediates,
                now,
                algorithms,
            )?;
        } else if decode_certificate(certificate)?.validity.not_after.to_unix_duration().as_secs()
            < now.as_secs()
        {
            return Err(CertificateError::Expired.into());
        }
        if let Verification::IssuerAndName(_) = self.verification {
            verify_server_name(&ParsedCertificate::try_from(certificate)?, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> TlsResult<HandshakeSignatureValid> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    /// By the bare key, since rustls cannot read the X.509 version 1 that PostgreSQL's manual makes.
    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> TlsResult<HandshakeSignatureValid> {
        let key = decode_certificate(certificate)?.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        crypto::verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn decode_certificate(certificate: &CertificateDer) -> TlsResult<TbsCertificate> {
    Ok(Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?.tbs_certificate)
}

/// `psql` accepts some certificates that rustls does not, so the error says how to fix it.
pub fn cause_and_remedy(error: &CertificateError) -> String {
    match error {
        CertificateError::UnknownIssuer => {
            "its issuer is unknown; name the issuer's certificate in sslrootcert".to_owned()
        }
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => format!(
            "{error}; put the host in its subjectAltName, since the common name is not read, or use sslmode=verify-ca"
        ),
        CertificateError::Other(cause) => format!(
            "it is not an X.509 version 3 certificate for a server ({cause}); issue one with CA:FALSE, \
             or name this one itself in sslrootcert, with sslmode=verify-ca"
        ),
        _ => error.to_string(),
    }
}
