//! Runs the store's statements on a SQLite connection.

use rusqlite::{
    Connection, Result, ToSql, params_from_iter,
    types::{Assign, ValueRef},
};

use crate::store::{
    row::{Row, Rows},
    statement::{SqlValue, Statement, Transaction},
};

/// Runs a statement that has no parameters, such as `BEGIN`.
pub fn plain(connection: &Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.execute([]).map(drop)
}

pub fn query(connection: &Connection, query: &Statement) -> Result<Rows> {
    let mut prepared = connection.prepare_cached(query.sql)?;
    let rows = prepared.query_map(params_from_iter(&query.parameters), convert_row)?;
    rows.collect::<Result<_>>().map(Rows)
}

/// Runs a transaction as one part of a shared commit, and says whether it was written.
pub fn transaction(connection: &Connection, transaction: &Transaction) -> Result<bool> {
    if let ([only], []) = (&transaction.statements[..], &transaction.follow_ups[..]) {
        return changes_a_row(connection, only);
    }
    plain(connection, "SAVEPOINT part")?;
    let mut is_written = true;
    for statement in &transaction.statements {
        is_written = is_written && changes_a_row(connection, statement)?;
    }
    if is_written {
        for statement in &transaction.follow_ups {
            changes_a_row(connection, statement)?;
        }
    } else {
        plain(connection, "ROLLBACK TO part")?;
    }
    plain(connection, "RELEASE part").map(|()| is_written)
}

fn changes_a_row(connection: &Connection, statement: &Statement) -> Result<bool> {
    Ok(connection.prepare_cached(statement.sql)?.execute(params_from_iter(&statement.parameters))? > 0)
}

fn convert_row(row: &rusqlite::Row) -> Result<Row> {
    let statement = row.as_ref();
    let column = |index| Ok((statement.column_name(index)?.to_owned(), convert_value(row.get_ref(index)?)));
    (0..statement.column_count()).map(column).collect::<Result<_>>().map(Row)
}

/// Never fails, since a damaged value is that row's problem and not the query's.
fn convert_value(value: ValueRef) -> SqlValue {
    match value {
        ValueRef::Null => SqlValue::Null,
        ValueRef::Integer(number) => SqlValue::Integer(number),
        ValueRef::Real(number) => SqlValue::Real(number),
        ValueRef::Text(bytes) => SqlValue::Text(String::from_utf8_lossy(bytes).into_owned()),
        ValueRef::Blob(bytes) => SqlValue::Blob(bytes.to_vec()),
    }
}

impl ToSql for SqlValue {
    fn to_sql(&self, parameter: Assign) -> Result<()> {
        match self {
            Self::Null => ValueRef::Null.to_sql(parameter),
            Self::Integer(number) => number.to_sql(parameter),
            Self::Real(number) => number.to_sql(parameter),
            Self::Text(text) => text.to_sql(parameter),
            Self::Id(id) => id.as_str().to_sql(parameter),
            Self::Blob(bytes) => bytes.to_sql(parameter),
        }
    }
}

#[test]
fn a_transaction_with_a_statement_that_changes_nothing_undoes_only_itself() {
    use crate::store::statement::statement;

    let connection = Connection::open_in_memory().unwrap();
    connection.execute_batch("CREATE TABLE numbers (number INTEGER UNIQUE); BEGIN").unwrap();
    let insert = |number: i64| statement!("INSERT INTO numbers VALUES (?1) ON CONFLICT DO NOTHING", number);
    let written = [[1, 2], [3, 1], [4, 5]].map(|[first, second]| {
        transaction(&connection, &Transaction::of(insert(first)).then(insert(second))).unwrap()
    });
    assert_eq!(written, [true, false, true]);
    let rows = query(&connection, &statement!("SELECT number FROM numbers ORDER BY number")).unwrap();
    assert_eq!(rows.all(|row| row.take::<i64>("number")).unwrap(), [1, 2, 4, 5]);
}
