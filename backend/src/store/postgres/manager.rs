//! Fills the pool with connections.

use deadpool::managed::{self, Metrics, RecycleError, RecycleResult};
use deadpool_postgres::ClientWrapper;

use super::{connector::Connector, timeout::with_timeout};
use crate::store::error::{Result, StoreError};

impl managed::Manager for Connector {
    type Type = ClientWrapper;
    type Error = StoreError;

    async fn create(&self) -> Result<ClientWrapper> {
        let ((client, connection), timeouts) = (self.connect().await?, &self.timeouts);
        let client = ClientWrapper::new(client, tokio::spawn(async { drop(connection.await) }));
        // Disconnecting does not end a statement that waits for a lock, nor free the locks of a frozen node.
        let server_side_limits = format!(
            "SET statement_timeout = {}; SET idle_in_transaction_session_timeout = {}",
            timeouts.postgres_statement.as_millis(),
            (timeouts.postgres_call * 2).as_millis(),
        );
        with_timeout(timeouts.postgres_call, client.batch_execute(&server_side_limits)).await??;
        Ok(client)
    }

    async fn recycle(&self, client: &mut ClientWrapper, _: &Metrics) -> RecycleResult<StoreError> {
        if client.is_closed() { Err(RecycleError::message("it is closed")) } else { Ok(()) }
    }
}
