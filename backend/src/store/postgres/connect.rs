//! Reads a `postgres://` URL, and connects as it says.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool};
use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio::time::timeout;
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::{Result, StoreError};

const POOL_SIZE: usize = 10;
/// For one call, with its wait for a connection. A link that died silently would otherwise hold it for minutes.
pub const TIMEOUT: Duration = Duration::from_secs(5);
/// Hanging up does not end a statement that waits for a lock, nor free the locks of a frozen node.
const SERVER_SIDE_LIMITS: &str =
    "SET statement_timeout = '4s'; SET idle_in_transaction_session_timeout = '10s'";

#[derive(Clone)]
pub struct Connector {
    pub config: Config,
    pub tls: MakeRustlsConnect,
    pool: Pool,
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Unavailable(format!("{:#}", anyhow::Error::from(error)).replace('\n', " "))
    }
}

impl Connector {
    /// Errors never quote the URL, which may hold a password.
    pub fn new(url: &str) -> anyhow::Result<Self> {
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
        let mut config: Config = format!("{base}?{}", parameters.join("&")).parse()?;
        config.connect_timeout(TIMEOUT).tcp_user_timeout(TIMEOUT * 2).keepalives_idle(TIMEOUT * 6);

        #[expect(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but is far smaller to build and ship"
        )]
        let provider = Arc::new(crypto::ring::default_provider());
        let any_certificate = Arc::new(AnyCertificate(provider.signature_verification_algorithms));
        let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        let builder = if verifies || root.is_some() {
            builder.with_root_certificates(roots(root.as_deref())?)
        } else {
            builder.dangerous().with_custom_certificate_verifier(any_certificate)
        };
        let tls = MakeRustlsConnect::new(builder.with_no_client_auth());
        let pool = Pool::builder(Manager::new(config.clone(), tls.clone()))
            .max_size(POOL_SIZE)
            .post_create(Hook::async_fn(|client, _| {
                Box::pin(async { client.batch_execute(SERVER_SIDE_LIMITS).await.map_err(HookError::Backend) })
            }))
            .build()?;
        Ok(Self { config, tls, pool })
    }

    pub async fn connection(&self) -> Result<Object> {
        timeout(TIMEOUT, self.pool.get()).await.map_err(|_| too_slow())?.map_err(|error| match error {
            deadpool_postgres::PoolError::Backend(error) => error.into(),
            other => StoreError::Unavailable(other.to_string()),
        })
    }

    pub fn close(&self) {
        self.pool.close();
    }
}

pub fn too_slow() -> StoreError {
    StoreError::Unavailable(format!("PostgreSQL did not answer within {} s", TIMEOUT.as_secs()))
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

type Checked<T> = std::result::Result<T, rustls::Error>;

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
