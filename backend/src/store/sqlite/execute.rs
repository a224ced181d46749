//! Runs the store's statements on a SQLite connection.

use rusqlite::{
    Connection, Result, ToSql, params_from_iter,
    types::{Assign, ValueRef},
};

use crate::store::{
    secret_hash::SecretHash,
    statement::{Rows, SqlValue, Statement, Transaction},
};

/// Runs a statement that has no parameters, such as `BEGIN`.
pub fn plain(connection: &Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.execute([]).map(drop)
}

pub fn query(connection: &Connection, query: &Statement) -> Result<Rows> {
    let mut prepared = connection.prepare_cached(query.sql)?;
    let columns = prepared.column_count();
    let (mut rows, mut values) = (prepared.query(params_from_iter(&query.parameters))?, Vec::new());
    while let Some(row) = rows.next()? {
        for column in 0..columns {
            values.push(value_of(row.get_ref(column)?));
        }
    }
    Ok(Rows(values))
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

/// Never fails on a column's contents, since a damaged value is that row's problem and not the query's.
fn value_of(column: ValueRef) -> SqlValue {
    if let ValueRef::Blob(bytes) = column
        && let Ok(hash) = bytes.try_into()
    {
        return SqlValue::Hash(SecretHash(hash));
    }
    match column {
        ValueRef::Integer(number) => SqlValue::Integer(number),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            SqlValue::Text(String::from_utf8_lossy(bytes).into_owned())
        }
        ValueRef::Null | ValueRef::Real(_) => SqlValue::Null,
    }
}

impl ToSql for SqlValue {
    fn to_sql(&self, parameter: Assign) -> Result<()> {
        match self {
            Self::Null => ValueRef::Null.to_sql(parameter),
            Self::Integer(number) => number.to_sql(parameter),
            Self::Text(text) => text.to_sql(parameter),
            Self::Id(id) => id.as_str().to_sql(parameter),
            Self::Hash(hash) => hash.0.to_sql(parameter),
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
    assert_eq!(Vec::from_iter(rows.each().filter_map(|[number]| number.integer())), [1, 2, 4, 5]);
}
