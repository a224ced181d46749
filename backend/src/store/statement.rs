//! What the store hands to either database, and what it gets back.

use super::secret_hash::SecretHash;
use crate::{
    id::{GuestId, Id, TokenId},
    time::{PlayTime, Time},
    topic::Topic,
};

/// SQL that both databases understand, and the values of its parameters `?1`, `?2` and so on.
pub struct Statement {
    pub sql: &'static str,
    pub parameters: Vec<SqlValue>,
}

/// Makes a [`Statement`] from its SQL and anything that converts into a [`SqlValue`].
macro_rules! statement {
    ($sql:expr $(, $parameter:expr)* $(,)?) => {
        $crate::store::Statement { sql: $sql, parameters: vec![$($parameter.into()),*] }
    };
}
pub(crate) use statement;

/// Statements that are written together. Unless each of them changes a row, nothing is written.
pub struct Transaction {
    pub statements: Vec<Statement>,
    /// These run last, and need not change a row.
    pub follow_ups: Vec<Statement>,
    pub lock: Option<String>,
    /// Each goes with the statement in the same place.
    pub announcements: Vec<Announcement>,
}

impl Transaction {
    pub fn of(statement: Statement) -> Self {
        Self { statements: vec![statement], follow_ups: Vec::new(), lock: None, announcements: Vec::new() }
    }

    /// Statements of which none need change a row.
    pub fn unconditional(follow_ups: Vec<Statement>) -> Self {
        Self { statements: Vec::new(), follow_ups, lock: None, announcements: Vec::new() }
    }

    pub fn then(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    pub fn follow_up(mut self, statement: Statement) -> Self {
        self.follow_ups.push(statement);
        self
    }

    /// Waits for every other transaction with this key, and so sees what they wrote. SQLite always does.
    pub fn locking(self, key: String) -> Self {
        Self { lock: Some(key), ..self }
    }

    /// Tells any other nodes. That is part of the commit, so no crash can come between the two.
    pub fn announcing(mut self, announcement: Announcement) -> Self {
        self.announcements.push(announcement);
        self
    }
}

pub enum Announcement {
    /// The topic has reached this version, and with it these guests' lists have changed.
    Changed(Topic, u32, [Option<GuestId>; 2]),
    /// Some of the guest's tokens may have ended.
    SignedOut(GuestId),
}

/// A parameter or a column.
#[derive(Debug)]
pub enum SqlValue {
    Null,
    Integer(i64),
    Text(String),
    /// This is text too, but needs no allocation.
    Id(Id),
    Hash(SecretHash),
}

impl SqlValue {
    pub fn integer(&self) -> Option<i64> {
        match self {
            Self::Integer(number) => Some(*number),
            _ => None,
        }
    }

    pub fn is_true(&self) -> bool {
        self.integer() == Some(1)
    }

    pub fn hash(&self) -> Option<SecretHash> {
        match self {
            Self::Hash(hash) => Some(*hash),
            _ => None,
        }
    }

    pub fn into_id(self) -> Option<Id> {
        self.into_text()?.parse().ok()
    }

    pub fn into_text(self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

impl From<i64> for SqlValue {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<u32> for SqlValue {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl From<GuestId> for SqlValue {
    fn from(guest: GuestId) -> Self {
        Self::Integer(guest.0)
    }
}

impl From<TokenId> for SqlValue {
    fn from(token: TokenId) -> Self {
        Self::Integer(token.0)
    }
}

impl From<Time> for SqlValue {
    fn from(time: Time) -> Self {
        Self::Integer(time.0)
    }
}

impl From<PlayTime> for SqlValue {
    fn from(time: PlayTime) -> Self {
        Self::Integer(time.0)
    }
}

impl From<String> for SqlValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Id> for SqlValue {
    fn from(id: Id) -> Self {
        Self::Id(id)
    }
}

impl From<SecretHash> for SqlValue {
    fn from(hash: SecretHash) -> Self {
        Self::Hash(hash)
    }
}

impl<T: Into<Self>> From<Option<T>> for SqlValue {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// The answer to a query: the columns of its first row, then those of the second, and so on.
pub struct Rows(pub Vec<SqlValue>);

impl Rows {
    /// `COLUMNS` must be the number of columns that the query selects.
    pub fn each<const COLUMNS: usize>(self) -> impl Iterator<Item = [SqlValue; COLUMNS]> {
        let (count, mut values) = (self.0.len() / COLUMNS, self.0.into_iter());
        (0..count).map(move |_| std::array::from_fn(|_| values.next().unwrap_or(SqlValue::Null)))
    }

    pub fn first<const COLUMNS: usize>(self) -> Option<[SqlValue; COLUMNS]> {
        self.each().next()
    }
}
