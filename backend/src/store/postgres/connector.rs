//! Opens connections, to whichever of the URL's hosts will do.

use std::{
    error::Error,
    io,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use rand::RngExt;
use tokio_postgres::{
    Client, Config, Socket,
    config::{Host, LoadBalanceHosts, SslMode, TargetSessionAttrs},
    error::SqlState,
    tls::MakeTlsConnect,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{certificates::cause_and_remedy, encryption::Encryption, timeout::with_timeout, url};
use crate::{
    store::error::{Result, StoreError},
    time::Timeouts,
};

type Connection = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

pub struct Connector {
    hosts: Vec<Config>,
    /// The host that answered last is tried first, so that one which is down delays only one caller.
    preferred: AtomicUsize,
    encryption: Encryption,
    pub timeouts: Timeouts,
}

impl Connector {
    pub fn new(url: &str, timeouts: Timeouts) -> anyhow::Result<Self> {
        let url::ParsedUrl { mut hosts, ssl_mode, ssl_root_cert } = url::parse(url)?;
        let (count, call) = (hosts.len(), timeouts.postgres_call);
        for host in &mut hosts {
            host.tcp_user_timeout(call * 2).keepalives_idle(call * 6);
            // A standby is of no use, and must not become the preferred host.
            if count > 1 {
                host.target_session_attrs(TargetSessionAttrs::ReadWrite);
            }
        }
        let is_balanced = hosts.iter().any(|host| host.get_load_balance_hosts() == LoadBalanceHosts::Random);
        let preferred = if is_balanced { rand::rng().random_range(..count) } else { 0 };
        Ok(Self {
            hosts,
            preferred: preferred.into(),
            encryption: Encryption::new(ssl_mode, ssl_root_cert)?,
            timeouts,
        })
    }

    /// Each host gets the whole of `connect_timeout`.
    pub async fn connect(&self) -> Result<(Client, Connection)> {
        let mut errors = Vec::new();
        let in_order = self.hosts.iter().enumerate().cycle().skip(self.preferred());
        for (index, host) in in_order.take(self.hosts.len()) {
            let limit = host.get_connect_timeout().copied().unwrap_or(self.timeouts.postgres_call);
            match with_timeout(limit, self.connect_to(host)).await.flatten() {
                Ok(connected) => {
                    self.preferred.store(index, Relaxed);
                    return Ok(connected);
                }
                Err(cause) if self.hosts.len() == 1 => return Err(cause),
                Err(cause) => errors.push(format!("{}: {cause}", address_of(host))),
            }
        }
        Err(StoreError::Unavailable(errors.join("; ")))
    }

    pub fn preferred(&self) -> usize {
        self.preferred.load(Relaxed)
    }

    /// Moves a host that has failed to the end of the order, unless another is preferred already.
    pub fn demote(&self, host: usize) {
        let _ = self.preferred.compare_exchange(host, (host + 1) % self.hosts.len(), Relaxed, Relaxed);
    }

    async fn connect_to(&self, host: &Config) -> Result<(Client, Connection)> {
        let Encryption { tls, first_mode, fallback_mode } = &self.encryption;
        // The driver's future is large, and without the box every caller's would be too.
        let connect = async |mode: SslMode| Box::pin(host.clone().ssl_mode(mode).connect(tls.clone())).await;
        if !matches!(host.get_hosts(), [Host::Tcp(_)]) {
            // PostgreSQL has no TLS on a local socket, and `psql` asks for none there in any mode.
            return connect(SslMode::Disable).await.map_err(describe_error);
        }
        match (connect(*first_mode).await, fallback_mode) {
            (Err(error), Some(mode)) if is_encryption_error(&error) => {
                connect(*mode).await.map_err(|second| {
                    StoreError::Unavailable(format!(
                        "{}; and on a second try, {}",
                        describe_error(error),
                        describe_error(second)
                    ))
                })
            }
            (outcome, _) => outcome.map_err(describe_error),
        }
    }
}

fn address_of(host: &Config) -> String {
    match (host.get_hosts(), host.get_ports()) {
        ([Host::Tcp(name)], [port]) => format!("{name} port {port}"),
        _ => "the local socket".to_owned(),
    }
}

/// The handshake failed, or `pg_hba.conf` has no line for this kind of connection.
fn is_encryption_error(error: &tokio_postgres::Error) -> bool {
    tls_error(error).is_some() || error.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
}

fn tls_error(error: &tokio_postgres::Error) -> Option<&rustls::Error> {
    error.source()?.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()
}

fn describe_error(error: tokio_postgres::Error) -> StoreError {
    match tls_error(&error) {
        Some(rustls::Error::InvalidCertificate(cause)) => {
            StoreError::Unavailable(format!("its certificate is refused: {}", cause_and_remedy(cause)))
        }
        _ => error.into(),
    }
}
