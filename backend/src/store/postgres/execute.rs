//! Runs the store's statements on PostgreSQL.

use std::error::Error;

use bytes::BytesMut;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};

use super::{cluster::CHANNEL, notification::payload_of, pool::Pool, pooled_connection::PooledConnection};
use crate::store::{
    error::Result,
    row::{Row, Rows},
    statement::{SqlValue, Statement, Transaction},
};

impl Pool {
    pub async fn read(&self, query: Statement) -> Result<Rows> {
        let rows = self.query(&sql_of(&query), &parameters_of(&query)).await?;
        rows.iter().map(convert_row).collect::<Result<_>>().map(Rows)
    }

    /// Says whether the transaction was written.
    pub async fn commit(&self, transaction: Transaction) -> Result<bool> {
        let Transaction { statements, follow_ups, lock, announcements } = transaction;
        let mut notifications = announcements.into_iter().map(payload_of);
        // One statement is atomic by itself, so a move takes a single round trip.
        if let ([only], [], None) = (&statements[..], &follow_ups[..], &lock) {
            return changes_a_row(&mut self.checkout().await?, only, notifications.next()).await;
        }
        let mut connection = self.begin(lock.as_deref()).await?;
        for statement in &statements {
            if !changes_a_row(&mut connection, statement, notifications.next()).await? {
                return connection.roll_back().await.map(|()| false);
            }
        }
        for statement in &follow_ups {
            changes_a_row(&mut connection, statement, None).await?;
        }
        connection.commit().await.map(|()| true)
    }
}

/// If a row changes, the other nodes get `notification` once the change is committed.
async fn changes_a_row(
    connection: &mut PooledConnection,
    statement: &Statement,
    notification: Option<String>,
) -> Result<bool> {
    let (mut sql, mut parameters) = (sql_of(statement) + " RETURNING 1", parameters_of(statement));
    if let Some(notification) = &notification {
        parameters.push(notification);
        sql = format!(
            "WITH changed AS ({sql}) SELECT pg_notify('{CHANNEL}', ${}) FROM changed",
            parameters.len()
        );
    }
    Ok(!connection.query(&sql, &parameters).await?.is_empty())
}

/// PostgreSQL writes `$1` for `?1`. No statement has any other question mark.
fn sql_of(statement: &Statement) -> String {
    statement.sql.replace('?', "$")
}

fn parameters_of(statement: &Statement) -> Vec<&(dyn ToSql + Sync)> {
    statement.parameters.iter().map(|parameter| parameter as _).collect()
}

fn convert_row(row: &tokio_postgres::Row) -> Result<Row> {
    let mut columns = Vec::with_capacity(row.len());
    for (index, column) in row.columns().iter().enumerate() {
        let value = match *column.type_() {
            Type::INT8 => row.try_get::<_, Option<i64>>(index)?.map(SqlValue::Integer),
            // SQLite gives a boolean as 0 or 1.
            Type::BOOL => row.try_get::<_, Option<bool>>(index)?.map(i64::from).map(SqlValue::Integer),
            Type::BYTEA => row.try_get::<_, Option<Vec<u8>>>(index)?.map(SqlValue::Blob),
            _ => row.try_get::<_, Option<String>>(index)?.map(SqlValue::Text),
        };
        columns.push((column.name().to_owned(), value.into()));
    }
    Ok(Row(columns))
}

impl ToSql for SqlValue {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> std::result::Result<IsNull, Box<dyn Error + Send + Sync>> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) => number.to_sql_checked(kind, out),
            Self::Real(number) => number.to_sql_checked(kind, out),
            Self::Text(text) => text.to_sql_checked(kind, out),
            Self::Id(id) => id.as_str().to_sql_checked(kind, out),
            Self::Blob(bytes) => bytes.to_sql_checked(kind, out),
        }
    }

    /// Each variant checks the type for itself.
    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}
