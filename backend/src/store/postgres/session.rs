//! A pooled connection on which no statement can wait for ever.

use deadpool_postgres::Object;
use tokio::time::timeout;
use tokio_postgres::{Row, types::ToSql};

use super::connect::{Connector, TIMEOUT, too_slow};
use crate::store::Result;

pub type Params<'a> = &'a [&'a (dyn ToSql + Sync)];

pub struct Session {
    /// `None` only while dropping.
    connection: Option<Object>,
    is_in_transaction: bool,
    is_waiting: bool,
}

impl Connector {
    pub async fn session(&self) -> Result<Session> {
        Ok(Session {
            connection: Some(self.connection().await?),
            is_in_transaction: false,
            is_waiting: false,
        })
    }

    /// Runs one statement, as a transaction of its own.
    pub async fn query(&self, sql: &str, params: Params<'_>) -> Result<Vec<Row>> {
        self.session().await?.query(sql, params).await
    }

    /// Whether the statement gave any row. One that writes says `RETURNING` to tell.
    pub async fn any(&self, sql: &str, params: Params<'_>) -> Result<bool> {
        self.session().await?.any(sql, params).await
    }

    /// Starts a transaction that waits for every other with the same key. Dropping it rolls it back.
    pub async fn exclusively(&self, key: &str) -> Result<Session> {
        let mut session = self.session().await?;
        session.is_in_transaction = true;
        // The statements after the lock must see what its last holder committed.
        session.query("BEGIN ISOLATION LEVEL READ COMMITTED", &[]).await?;
        session
            .query("SELECT pg_advisory_xact_lock(hashtextextended('tictactoe ' || $1, 0))", &[&key])
            .await?;
        Ok(session)
    }
}

impl Session {
    /// The connection itself, with no time limit for the rest of the transaction.
    pub async fn unhurried(&self) -> Result<&Object> {
        let connection = self.connection()?;
        connection
            .batch_execute(
                "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0",
            )
            .await?;
        Ok(connection)
    }

    fn connection(&self) -> Result<&Object> {
        self.connection.as_ref().ok_or_else(too_slow)
    }

    pub async fn query(&mut self, sql: &str, params: Params<'_>) -> Result<Vec<Row>> {
        self.is_waiting = true;
        let connection = self.connection()?;
        let running = async { connection.query(&connection.prepare_cached(sql).await?, params).await };
        let rows = timeout(TIMEOUT, running).await.map_err(|_| too_slow())?;
        self.is_waiting = false;
        Ok(rows?)
    }

    pub async fn any(&mut self, sql: &str, params: Params<'_>) -> Result<bool> {
        Ok(!self.query(sql, params).await?.is_empty())
    }

    pub async fn commit(mut self) -> Result<()> {
        self.query("COMMIT", &[]).await?;
        self.is_in_transaction = false;
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // A connection in an unknown state is closed rather than handed to the next caller.
        if self.is_in_transaction || self.is_waiting {
            drop(self.connection.take().map(Object::take));
        }
    }
}
