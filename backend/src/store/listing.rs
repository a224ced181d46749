//! One part of a list of games, saves or tournaments.

use super::{
    error::Result,
    row::{Row, RowResult, Rows},
};
use crate::id::Id;

/// Up to `limit` rows, newest first, whose serials are below `before`. Serials grow as rows are added.
#[derive(Clone, Copy)]
pub struct ListRange {
    pub before: i64,
    pub limit: u32,
}

impl ListRange {
    /// One row more than the limit is fetched, to learn whether the list goes on.
    pub fn rows_to_fetch(self) -> u32 {
        self.limit + 1
    }
}

/// A game, save or tournament that is not yet decoded.
pub struct DocumentRow {
    pub serial: i64,
    pub id: String,
    pub document: String,
}

impl DocumentRow {
    pub fn from_row(row: &mut Row) -> RowResult<Self> {
        Ok(Self { serial: row.take("serial")?, id: row.take("id")?, document: row.take("document")? })
    }
}

/// Documents that are fetched but not yet decoded. Decoding replays every move, so the caller chooses the thread.
pub struct Listing<T> {
    rows: Vec<DocumentRow>,
    decode: fn(&str, &str) -> Result<T>,
    /// The `before` of the rest of the list, if it goes on.
    pub next: Option<i64>,
}

impl<T> Listing<T> {
    /// Keeps up to `limit` of the rows, each of which is a [`DocumentRow`].
    pub fn new(rows: Rows, limit: u32, decode: fn(&str, &str) -> Result<T>) -> Result<Self> {
        let mut rows = rows.all(DocumentRow::from_row)?;
        let has_more = rows.len() > limit as usize;
        rows.truncate(limit as usize);
        let next = rows.last().filter(|_| has_more).map(|row| row.serial);
        Ok(Self { rows, decode, next })
    }

    pub fn ids(&self) -> Vec<Id> {
        self.rows.iter().filter_map(|row| row.id.parse().ok()).collect()
    }

    /// Gives each id, with `None` for a document that cannot be read. That is logged.
    pub fn decode_each(self) -> impl Iterator<Item = (String, Option<T>)> {
        self.rows.into_iter().map(move |DocumentRow { id, document, .. }| {
            let decoded = (self.decode)(&id, &document)
                .inspect_err(|cause| tracing::error!(cause = cause.to_string(), "a row was skipped"));
            (id, decoded.ok())
        })
    }

    /// A document that cannot be read is left out, so that it does not hide the rest.
    pub fn decode(self) -> impl Iterator<Item = T> {
        self.decode_each().filter_map(|(_, decoded)| decoded)
    }
}
