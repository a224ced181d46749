//! The connections that requests share.

use std::sync::Arc;

use deadpool_postgres::{Hook, HookError, Manager, PoolError};
use tokio_postgres::{Config, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{
    lease::{Lease, Parameters, within},
    url,
};
use crate::{
    store::error::{Result, StoreError},
    timeouts::Timeouts,
};

const POOL_SIZE: usize = 10;

#[derive(Clone)]
pub struct Pool {
    pub(super) config: Arc<Config>,
    pub(super) tls: MakeRustlsConnect,
    pub(super) timeouts: Arc<Timeouts>,
    connections: deadpool_postgres::Pool,
}

impl Pool {
    pub(super) fn new(url: &str, timeouts: Timeouts) -> anyhow::Result<Self> {
        let (mut config, tls) = url::parse(url)?;
        let call = timeouts.postgres_call;
        config.connect_timeout(call).tcp_user_timeout(call * 2).keepalives_idle(call * 6);
        // Hanging up does not end a statement that waits for a lock, nor free the locks of a frozen node.
        let server_side_limits = format!(
            "SET statement_timeout = {}; SET idle_in_transaction_session_timeout = {}",
            timeouts.postgres_statement.as_millis(),
            (call * 2).as_millis(),
        );
        let connections = deadpool_postgres::Pool::builder(Manager::new(config.clone(), tls.clone()))
            .max_size(POOL_SIZE)
            .post_create(Hook::async_fn(move |client, _| {
                let sql = server_side_limits.clone();
                Box::pin(async move { client.batch_execute(&sql).await.map_err(HookError::Backend) })
            }))
            .build()?;
        Ok(Self { config: config.into(), tls, timeouts: timeouts.into(), connections })
    }

    pub(super) async fn lease(&self) -> Result<Lease> {
        let limit = self.timeouts.postgres_call;
        let connection = within(limit, self.connections.get()).await?.map_err(|error| match error {
            PoolError::Backend(error) => error.into(),
            other => StoreError::Unavailable(other.to_string()),
        })?;
        Ok(Lease::new(connection, limit))
    }

    /// Runs one statement, as a transaction of its own.
    pub(super) async fn query(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        self.lease().await?.query(sql, parameters).await
    }

    /// Starts a transaction, which first waits for every other that has the same `lock`.
    pub(super) async fn begin(&self, lock: Option<&str>) -> Result<Lease> {
        let mut lease = self.lease().await?;
        lease.begin().await?;
        if let Some(key) = lock {
            lease
                .query("SELECT pg_advisory_xact_lock(hashtextextended('tictactoe ' || $1, 0))", &[&key])
                .await?;
        }
        Ok(lease)
    }

    pub fn close(&self) {
        self.connections.close();
    }
}
