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
    favourite: AtomicUsize,
    encryption: Encryption,
    pub timeouts: Timeouts,
}

impl Connector {
    pub fn new(url: &str, timeouts: Timeouts) -> anyhow::Result<Self> {
        let url::Destination { mut hosts, ssl_mode, ssl_root_cert } = url::parse(url)?;
        let (count, call) = (hosts.len(), timeouts.postgres_call);
        for host in &mut hosts {
            host.tcp_user_timeout(call * 2).keepalives_idle(call * 6);
            // A standby is of no use, and must not become the favourite.
            if count > 1 {
                host.target_session_attrs(TargetSessionAttrs::ReadWrite);
            }
        }
        let is_balanced = hosts.iter().any(|host| host.get_load_balance_hosts() == LoadBalanceHosts::Random);
        let favourite = if is_balanced { rand::rng().random_range(..count) } else { 0 };
        Ok(Self {
            hosts,
            favourite: favourite.into(),
            encryption: Encryption::new(ssl_mode, ssl_root_cert)?,
            timeouts,
        })
    }

    /// Each host gets the whole of `connect_timeout`.
    pub async fn connect(&self) -> Result<(Client, Connection)> {
        let mut failures = Vec::new();
        let in_turn = self.hosts.iter().enumerate().cycle().skip(self.favourite());
        for (index, host) in in_turn.take(self.hosts.len()) {
            let limit = host.get_connect_timeout().copied().unwrap_or(self.timeouts.postgres_call);
            match with_timeout(limit, self.connect_to(host)).await.flatten() {
                Ok(connected) => {
                    self.favourite.store(index, Relaxed);
                    return Ok(connected);
                }
                Err(cause) if self.hosts.len() == 1 => return Err(cause),
                Err(cause) => failures.push(format!("{}: {cause}", address_of(host))),
            }
        }
        Err(StoreError::Unavailable(failures.join("; ")))
    }

    pub fn favourite(&self) -> usize {
        self.favourite.load(Relaxed)
    }

    /// Has a host that has failed tried last, unless another has taken its place already.
    pub fn pass_over(&self, host: usize) {
        let _ = self.favourite.compare_exchange(host, (host + 1) % self.hosts.len(), Relaxed, Relaxed);
    }

    async fn connect_to(&self, host: &Config) -> Result<(Client, Connection)> {
        let Encryption { tls, first_try, second_try } = &self.encryption;
        // The driver's future is large, and without the box every caller's would be too.
        let connect = async |mode: SslMode| Box::pin(host.clone().ssl_mode(mode).connect(tls.clone())).await;
        if !matches!(host.get_hosts(), [Host::Tcp(_)]) {
            // PostgreSQL has no TLS on a local socket, and `psql` asks for none there in any mode.
            return connect(SslMode::Disable).await.map_err(explain);
        }
        match (connect(*first_try).await, second_try) {
            (Err(refusal), Some(mode)) if is_about_encryption(&refusal) => {
                connect(*mode).await.map_err(|second| {
                    StoreError::Unavailable(format!(
                        "{}; and on a second try, {}",
                        explain(refusal),
                        explain(second)
                    ))
                })
            }
            (outcome, _) => outcome.map_err(explain),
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
fn is_about_encryption(refusal: &tokio_postgres::Error) -> bool {
    tls_failure(refusal).is_some() || refusal.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
}

fn tls_failure(refusal: &tokio_postgres::Error) -> Option<&rustls::Error> {
    refusal.source()?.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()
}

fn explain(refusal: tokio_postgres::Error) -> StoreError {
    match tls_failure(&refusal) {
        Some(rustls::Error::InvalidCertificate(fault)) => {
            StoreError::Unavailable(format!("its certificate is refused: {}", cause_and_remedy(fault)))
        }
        _ => refusal.into(),
    }
}
