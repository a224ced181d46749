//! A connection from the pool, on which no statement can wait for ever.

use std::time::Duration;

use tokio_postgres::{Row, types::ToSql};

use super::{connector::Connector, timeout::with_timeout};
use crate::store::error::{Result, StoreError};

type Object = deadpool::managed::Object<Connector>;

pub type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

/// Dropping it in the middle of a transaction rolls that back.
pub struct PooledConnection {
    /// This is `None` only while dropping.
    connection: Option<Object>,
    timeout: Duration,
    is_in_transaction: bool,
    is_waiting: bool,
}

pub fn connection_closed() -> StoreError {
    StoreError::Unavailable("the connection closed".to_owned())
}

impl PooledConnection {
    pub fn new(connection: Object, timeout: Duration) -> Self {
        Self { connection: Some(connection), timeout, is_in_transaction: false, is_waiting: false }
    }

    pub async fn query(&mut self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        self.is_waiting = true;
        let connection = self.connection()?;
        let running = async { connection.query(&connection.prepare_cached(sql).await?, parameters).await };
        let rows = with_timeout(self.timeout, running).await?;
        self.is_waiting = false;
        Ok(rows?)
    }

    pub async fn begin(&mut self) -> Result<()> {
        self.is_in_transaction = true;
        // The statements after a lock must see what its last holder committed.
        self.query("BEGIN ISOLATION LEVEL READ COMMITTED", &[]).await.map(drop)
    }

    pub async fn commit(mut self) -> Result<()> {
        self.query("COMMIT", &[]).await.map(|_| self.is_in_transaction = false)
    }

    pub async fn roll_back(mut self) -> Result<()> {
        self.query("ROLLBACK", &[]).await.map(|_| self.is_in_transaction = false)
    }

    /// The connection itself, with no time limit for the rest of the transaction.
    pub async fn without_timeout(&self) -> Result<&Object> {
        let connection = self.connection()?;
        let sql = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
        connection.batch_execute(sql).await?;
        Ok(connection)
    }

    fn connection(&self) -> Result<&Object> {
        self.connection.as_ref().ok_or_else(connection_closed)
    }
}

impl Drop for PooledConnection {
    fn drop(&mut self) {
        // A connection in an unknown state is closed rather than handed to the next caller.
        if self.is_in_transaction || self.is_waiting {
            drop(self.connection.take().map(Object::take));
        }
    }
}
