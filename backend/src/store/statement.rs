//! The statements and transactions that the store hands to either database.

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
    /// Each is sent with the statement at the same index.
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

    /// Notifies any other nodes as part of the commit, so that no crash can come between the two.
    pub fn announcing(mut self, announcement: Announcement) -> Self {
        self.announcements.push(announcement);
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Announcement {
    /// The topic has reached this version, and with it these guests' lists have changed.
    Changed(Topic, u32, [Option<GuestId>; 2]),
    /// The guest's last connection to the topic on this node has closed.
    HungUp(Topic, GuestId),
    /// The guest has said that they are leaving the topic.
    Left(Topic, GuestId),
    /// Some of the guest's tokens may have ended.
    SignedOut(GuestId),
}

/// A parameter or a column.
#[derive(Debug)]
pub enum SqlValue {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    /// A text parameter that needs no allocation.
    Id(Id),
    Blob(Vec<u8>),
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

impl From<Topic> for SqlValue {
    fn from(topic: Topic) -> Self {
        Self::Text(topic.to_string())
    }
}

impl From<SecretHash> for SqlValue {
    fn from(hash: SecretHash) -> Self {
        Self::Blob(hash.0.to_vec())
    }
}

impl<T: Into<Self>> From<Option<T>> for SqlValue {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
