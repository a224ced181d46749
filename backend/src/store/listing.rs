//! A stretch of a list of games, saves or tournaments.

use super::{error::Result, statement::Rows};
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

/// Documents that are fetched but not yet decoded. Decoding replays every move, so the caller chooses the thread.
pub struct Listing<T> {
    /// Each document follows its id.
    documents: Vec<(String, String)>,
    decode: fn(&str, &str) -> Result<T>,
    /// The `before` of the rest of the list, if it goes on.
    pub next: Option<i64>,
}

impl<T> Listing<T> {
    /// Takes rows of serial, id and document.
    pub fn new(rows: Rows, range: ListRange, decode: fn(&str, &str) -> Result<T>) -> Self {
        let (mut rows, mut documents, mut last_serial) = (rows.each(), Vec::new(), None);
        for [serial, id, document] in rows.by_ref().take(range.limit as usize) {
            last_serial = serial.integer();
            documents.push((id.into_text().unwrap_or_default(), document.into_text().unwrap_or_default()));
        }
        Self { documents, decode, next: rows.next().and(last_serial) }
    }

    pub fn ids(&self) -> Vec<Id> {
        self.documents.iter().filter_map(|(id, _)| id.parse().ok()).collect()
    }

    /// Gives each id, with `None` for a document that cannot be read. That is logged.
    pub fn decode_each(self) -> impl Iterator<Item = (String, Option<T>)> {
        self.documents.into_iter().map(move |(id, document)| {
            let decoded = (self.decode)(&id, &document);
            (
                id,
                decoded
                    .inspect_err(|cause| tracing::error!(cause = cause.to_string(), "a row was skipped"))
                    .ok(),
            )
        })
    }

    /// A document that cannot be read is left out, so that it does not hide the rest.
    pub fn decode(self) -> impl Iterator<Item = T> {
        self.decode_each().filter_map(|(_, decoded)| decoded)
    }
}
