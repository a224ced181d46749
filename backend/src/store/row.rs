//! The rows that a query returns, read into types by column name.

use tictactoe_shared::Name;

use super::{error::StoreError, secret_hash::SecretHash, statement::SqlValue};
use crate::{
    id::{GuestId, Id, TokenId},
    time::{PlayTime, Time},
};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RowError {
    #[error("the query returned no row")]
    NoRow,
    #[error("the query has no column `{0}`")]
    MissingColumn(&'static str),
    #[error("the column `{0}` holds a value of the wrong type")]
    WrongType(&'static str),
}

impl From<RowError> for StoreError {
    fn from(error: RowError) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub type RowResult<T> = Result<T, RowError>;

/// Each column's name and value.
pub struct Row(pub(super) Vec<(String, SqlValue)>);

impl Row {
    /// Moves a column's value out of the row. Only an `Option` accepts `NULL`.
    pub fn take<T: FromColumn>(&mut self, column: &'static str) -> RowResult<T> {
        let index = self.0.iter().position(|(name, _)| name == column);
        let (_, value) = self.0.swap_remove(index.ok_or(RowError::MissingColumn(column))?);
        T::from_column(value).ok_or(RowError::WrongType(column))
    }
}

/// The result of a query. Each method takes the function that reads one row.
pub struct Rows(pub(super) Vec<Row>);

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn optional<T>(mut self, read: impl FnOnce(&mut Row) -> RowResult<T>) -> RowResult<Option<T>> {
        self.0.first_mut().map(read).transpose()
    }

    pub fn one<T>(self, read: impl FnOnce(&mut Row) -> RowResult<T>) -> RowResult<T> {
        self.optional(read)?.ok_or(RowError::NoRow)
    }

    pub fn all<T>(mut self, read: impl FnMut(&mut Row) -> RowResult<T>) -> RowResult<Vec<T>> {
        self.0.iter_mut().map(read).collect()
    }

    /// Logs and leaves out each row with a value of the wrong type, so that it cannot block work on the others.
    pub fn all_undamaged<T>(self, mut read: impl FnMut(&mut Row) -> RowResult<T>) -> RowResult<Vec<T>> {
        let mut undamaged = Vec::new();
        for mut row in self.0 {
            match read(&mut row) {
                Err(cause @ RowError::WrongType(_)) => {
                    tracing::error!(cause = cause.to_string(), "a row was skipped")
                }
                result => undamaged.push(result?),
            }
        }
        Ok(undamaged)
    }
}

/// A type that a column can be read into.
pub trait FromColumn: Sized {
    /// Gives `None` for a value of another type, or one that is out of range.
    fn from_column(value: SqlValue) -> Option<Self>;
}

impl<T: FromColumn> FromColumn for Option<T> {
    fn from_column(value: SqlValue) -> Option<Self> {
        match value {
            SqlValue::Null => Some(None),
            value => T::from_column(value).map(Some),
        }
    }
}

/// Implements [`FromColumn`] for types that are stored as integers, each with its conversion.
macro_rules! from_integer {
    ($($type:ty: $convert:expr,)*) => {$(
        impl FromColumn for $type {
            fn from_column(value: SqlValue) -> Option<Self> {
                let SqlValue::Integer(number) = value else { return None };
                number.try_into().ok().map($convert)
            }
        }
    )*};
}

from_integer! {
    i64: |number| number,
    u32: |number| number,
    usize: |number| number,
    bool: |number: i64| number != 0,
    GuestId: GuestId,
    TokenId: TokenId,
    Time: Time,
    PlayTime: PlayTime,
}

impl FromColumn for String {
    fn from_column(value: SqlValue) -> Option<Self> {
        match value {
            SqlValue::Text(text) => Some(text),
            // SQLite lets a text column hold a blob. If that damages a document, its decoder says which one.
            SqlValue::Blob(bytes) => Some(Self::from_utf8_lossy(&bytes).into_owned()),
            _ => None,
        }
    }
}

impl FromColumn for Id {
    fn from_column(value: SqlValue) -> Option<Self> {
        String::from_column(value)?.parse().ok()
    }
}

impl FromColumn for Name {
    fn from_column(value: SqlValue) -> Option<Self> {
        String::from_column(value)?.try_into().ok()
    }
}

impl FromColumn for SecretHash {
    fn from_column(value: SqlValue) -> Option<Self> {
        let SqlValue::Blob(bytes) = value else { return None };
        bytes.try_into().ok().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::{RowError::*, *};

    fn counts(values: impl IntoIterator<Item = SqlValue>) -> Rows {
        Rows(values.into_iter().map(|value| Row(vec![("count".to_owned(), value)])).collect())
    }

    #[test]
    fn a_missing_row_or_column_is_an_error_even_for_an_option() {
        assert_eq!(counts([]).one(|row| row.take::<Option<u32>>("count")), Err(NoRow));
        let total = |row: &mut Row| row.take::<Option<u32>>("total");
        assert_eq!(counts([SqlValue::Null]).one(total), Err(MissingColumn("total")));
        assert_eq!(counts([SqlValue::Null]).all_undamaged(total), Err(MissingColumn("total")));
    }

    #[test]
    fn a_value_of_the_wrong_type_is_an_error() {
        for value in [SqlValue::Null, SqlValue::Integer(-1), SqlValue::Real(1.5), "1".to_owned().into()] {
            assert_eq!(counts([value]).all(|row| row.take::<u32>("count")), Err(WrongType("count")));
        }
    }

    #[test]
    fn a_damaged_row_can_be_skipped() {
        let rows = counts([SqlValue::Integer(1), SqlValue::Real(1.5), SqlValue::Null]);
        assert_eq!(rows.all_undamaged(|row| row.take("count")), Ok(vec![Some(1_u32), None]));
    }
}
