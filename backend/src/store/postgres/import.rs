//! Copies a SQLite database into an empty PostgreSQL one: all of it, or nothing.

use std::pin::pin;

use anyhow::ensure;
use rusqlite::{Connection, types::ValueRef};
use tokio_postgres::{
    binary_copy::BinaryCopyInWriter,
    types::{ToSql, Type},
};

use super::pool::Pool;

/// Each table, and its column that counts up, if it has one. Both databases name their columns alike.
pub(super) const COPIED_TABLES: [(&str, Option<&str>); 20] = [
    ("guests", Some("id")),
    ("signed_out", None),
    ("names", None),
    ("transfers", None),
    ("cards", None),
    ("dependents", None),
    ("progress", None),
    ("forgotten", None),
    ("games", Some("serial")),
    ("tournaments", Some("serial")),
    ("entrants", None),
    ("results", None),
    ("classes", Some("serial")),
    ("pupils", None),
    ("pupil_scores", None),
    ("pupil_work", None),
    ("queue", Some("serial")),
    ("saves", Some("serial")),
    ("deleted_saves", None),
    ("uptime", None),
];

impl Pool {
    /// Gives the number of rows copied, by table.
    pub async fn import(&self, source: &mut Connection) -> anyhow::Result<Vec<(&'static str, u64)>> {
        // One snapshot, in case a server is still writing.
        let source = source.transaction()?;
        let connection = self.begin(Some("import")).await?;
        let target = connection.without_timeout().await?;
        // Merely starting a server writes this row. The source's row must replace it, since deadlines depend on it.
        target.batch_execute("LOCK TABLE uptime; DELETE FROM uptime").await?;
        let mut counts = Vec::new();
        for (table, counter) in COPIED_TABLES {
            target.batch_execute(&format!("LOCK TABLE {table}")).await?;
            let sample = target.prepare(&format!("SELECT * FROM {table} LIMIT 1")).await?;
            ensure!(
                target.query(&sample, &[]).await?.is_empty(),
                "it already has {table}, and only an empty database can be copied into"
            );
            // A file of an earlier schema lacks the later tables and columns, and differs in nothing else.
            if !source.table_exists(None::<&str>, table)? {
                continue;
            }
            let (mut names, mut types) = (Vec::new(), Vec::new());
            for column in sample.columns() {
                if source.column_exists(None::<&str>, table, column.name())? {
                    names.push(column.name());
                    types.push(column.type_().clone());
                }
            }
            let names = names.join(", ");

            let sink = target.copy_in(&format!("COPY {table} ({names}) FROM STDIN BINARY")).await?;
            let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
            let mut statement = source.prepare(&format!("SELECT {names} FROM {table}"))?;
            let mut rows = statement.query([])?;
            while let Some(row) = rows.next()? {
                let values: rusqlite::Result<Vec<_>> = types
                    .iter()
                    .enumerate()
                    .map(|(column, kind)| Ok(convert(row.get_ref(column)?, kind)))
                    .collect();
                writer.as_mut().write_raw(values?).await?;
            }
            counts.push((table, writer.finish().await?));
            if let Some(column) = counter {
                let advance_sequence = format!(
                    "SELECT setval(pg_get_serial_sequence('{table}', '{column}'), max({column})) FROM {table}"
                );
                target.batch_execute(&advance_sequence).await?;
            }
        }
        connection.commit().await?;
        Ok(counts)
    }
}

/// A damaged document stays damaged, and does not stop the rest.
fn convert(value: ValueRef, kind: &Type) -> Box<dyn ToSql + Sync> {
    let bytes = value.as_bytes().unwrap_or_default();
    match *kind {
        Type::TEXT if value == ValueRef::Null => Box::new(None::<String>),
        Type::TEXT => Box::new(String::from_utf8_lossy(bytes).replace('\0', "\u{FFFD}")),
        Type::BYTEA => Box::new(bytes.to_vec()),
        _ => Box::new(value.as_i64().ok()),
    }
}
