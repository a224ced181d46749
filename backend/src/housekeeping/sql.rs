//! Walks through everything that is stored, to find what is old, and deletes that.
//!
//! A row's time is in its document. An index of times would cost every move more than these walks cost.

use std::collections::HashSet;

use serde::Deserialize;

use crate::{
    id::{GuestId, Id},
    store::{Result, SqlValue, Statement, Store, Transaction, statement},
    time::Time,
};

/// Moves get their turn between two batches.
const BATCH_SIZE: u32 = 250;

/// How far a walk through one table has come. Its rows' serials start above the default.
#[derive(Default)]
pub struct TableScan {
    serial: i64,
}

pub struct ScannedGame {
    id: Id,
    version: i64,
    /// `None` if its clock is running, or its document cannot be read.
    pub idle_since: Option<Time>,
    pub guests: [Option<GuestId>; 2],
    pub tournament: Option<Id>,
}

pub struct ScannedSave {
    id: Id,
    document: String,
    /// `None` if its document cannot be read.
    pub idle_since: Option<Time>,
    pub guest: GuestId,
}

/// Every format of a game has this much.
#[derive(Deserialize)]
struct DatedGameDocument {
    game: Dated<Time>,
}

#[derive(Deserialize)]
struct Dated<T> {
    updated_at: T,
}

impl TableScan {
    /// Gives `None` at the end. `sql` selects a row's serial first, and takes the last serial and a limit.
    async fn step<const COLUMNS: usize, T>(
        &mut self,
        store: &Store,
        sql: &'static str,
        read: impl FnMut([SqlValue; COLUMNS]) -> Option<T>,
    ) -> Result<Option<Vec<T>>> {
        let rows = Vec::from_iter(store.read(statement!(sql, self.serial, BATCH_SIZE)).await?.each());
        let Some(serial) = rows.last().and_then(|row| row[0].integer()) else { return Ok(None) };
        self.serial = serial;
        Ok(Some(rows.into_iter().filter_map(read).collect()))
    }
}

impl Store {
    pub async fn next_games(&self, scan: &mut TableScan) -> Result<Option<Vec<ScannedGame>>> {
        let sql = "SELECT serial, id, version, guest_1, guest_2, tournament, deadline, document FROM games
                   WHERE serial > ?1 ORDER BY serial LIMIT ?2";
        let read = |[_, id, version, one, two, tournament, deadline, document]: [SqlValue; 8]| {
            let document =
                serde_json::from_str::<DatedGameDocument>(&document.into_text().unwrap_or_default());
            Some(ScannedGame {
                id: id.into_id()?,
                version: version.integer()?,
                idle_since: document
                    .ok()
                    .filter(|_| deadline.integer().is_none())
                    .map(|read| read.game.updated_at),
                guests: [one, two].map(|guest| guest.integer().map(GuestId)),
                tournament: tournament.into_id(),
            })
        };
        scan.step(self, sql, read).await
    }

    pub async fn next_saves(&self, scan: &mut TableScan) -> Result<Option<Vec<ScannedSave>>> {
        let sql = "SELECT serial, guest, id, document FROM saves WHERE serial > ?1 ORDER BY serial LIMIT ?2";
        let read = |[_, guest, id, document]: [SqlValue; 4]| {
            let document = document.into_text()?;
            let dated = serde_json::from_str::<Dated<jiff::Timestamp>>(&document).ok();
            let idle_since = dated.map(|dated| Time(dated.updated_at.as_millisecond()));
            Some(ScannedSave { id: id.into_id()?, document, idle_since, guest: GuestId(guest.integer()?) })
        };
        scan.step(self, sql, read).await
    }

    pub async fn next_tournaments(&self, scan: &mut TableScan) -> Result<Option<Vec<Id>>> {
        let sql = "SELECT serial, id FROM tournaments WHERE serial > ?1 AND host IS NOT NULL
                   ORDER BY serial LIMIT ?2";
        scan.step(self, sql, |[_, id]| id.into_id()).await
    }

    /// The guests who have given a name with a transfer code that has since been used, or has expired.
    pub async fn named_guests(&self, now: Time) -> Result<HashSet<GuestId>> {
        let sql =
            "SELECT guest FROM names WHERE guest NOT IN (SELECT guest FROM transfers WHERE expires_at > ?1)";
        Ok(self
            .read(statement!(sql, now))
            .await?
            .each()
            .filter_map(|[guest]| guest.integer())
            .map(GuestId)
            .collect())
    }

    /// One that has changed since the walk stays.
    pub async fn delete_games(&self, games: &[ScannedGame]) -> Result<()> {
        let sql = "DELETE FROM games WHERE id = ?1 AND version = ?2";
        self.delete_each(games, |game| statement!(sql, game.id, game.version)).await
    }

    /// One that has changed since the walk stays.
    pub async fn delete_saves(&self, saves: &[ScannedSave]) -> Result<()> {
        let sql = "DELETE FROM saves WHERE guest = ?1 AND id = ?2 AND document = ?3";
        self.delete_each(saves, |save| statement!(sql, save.guest, save.id, save.document.clone())).await
    }

    pub async fn delete_names(&self, guests: &[GuestId]) -> Result<()> {
        self.delete_each(guests, |&guest| statement!("DELETE FROM names WHERE guest = ?1", guest)).await
    }

    async fn delete_each<T>(&self, rows: &[T], delete: impl Fn(&T) -> Statement) -> Result<()> {
        for batch in rows.chunks(BATCH_SIZE as usize) {
            self.commit_batch(Transaction::unconditional(batch.iter().map(&delete).collect())).await?;
        }
        Ok(())
    }
}
