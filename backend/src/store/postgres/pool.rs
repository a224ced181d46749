//! The connections that requests share.

use deadpool::managed::{self, PoolError};
use tokio_postgres::Row;

use super::{
    connector::Connector,
    pooled_connection::{Parameters, PooledConnection},
    timeout::with_timeout,
};
use crate::{
    store::error::{Result, StoreError},
    time::Timeouts,
};

const POOL_SIZE: usize = 10;

#[derive(Clone)]
pub struct Pool {
    connections: managed::Pool<Connector>,
}

impl Pool {
    /// Makes the first connection, for as long as trying every host takes.
    pub(super) async fn connect(url: &str, timeouts: Timeouts) -> anyhow::Result<Self> {
        let connections =
            managed::Pool::builder(Connector::new(url, timeouts)?).max_size(POOL_SIZE).build()?;
        let pool = Self { connections };
        pool.checkout_without_timeout().await?;
        Ok(pool)
    }

    pub(super) fn connector(&self) -> &Connector {
        self.connections.manager()
    }

    pub(super) fn timeouts(&self) -> &Timeouts {
        &self.connector().timeouts
    }

    pub(super) async fn checkout(&self) -> Result<PooledConnection> {
        with_timeout(self.timeouts().postgres_call, self.checkout_without_timeout()).await?
    }

    async fn checkout_without_timeout(&self) -> Result<PooledConnection> {
        let connection = self.connections.get().await.map_err(|error| match error {
            PoolError::Backend(error) => error,
            other => StoreError::Unavailable(other.to_string()),
        })?;
        Ok(PooledConnection::new(connection, self.timeouts().postgres_call))
    }

    /// Runs one statement, as a transaction of its own.
    pub(super) async fn query(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        self.checkout().await?.query(sql, parameters).await
    }

    /// Starts a transaction, which first waits for every other that has the same `lock`.
    pub(super) async fn begin(&self, lock: Option<&str>) -> Result<PooledConnection> {
        let mut connection = self.checkout().await?;
        connection.begin().await?;
        if let Some(key) = lock {
            connection
                .query("SELECT pg_advisory_xact_lock(hashtextextended('tictactoe ' || $1, 0))", &[&key])
                .await?;
        }
        Ok(connection)
    }

    /// After a host has gone silent, each of them would hold up a request.
    pub(super) fn drop_idle_connections(&self) {
        self.connections.retain(|_, _| false);
    }

    pub fn close(&self) {
        self.connections.close();
    }
}
