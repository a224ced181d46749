//! Scans the tables for what is old, and deletes that.
//!
//! A row's time is in its document. An index of times would cost every move more than these scans cost.

use std::collections::HashSet;

use serde::Deserialize;

use crate::{
    id::{GuestId, Id},
    store::{Result, Row, RowResult, Statement, Store, TableScan, Transaction, statement},
    time::{PlayTime, Time},
};

/// Moves get their turn between two batches.
const BATCH_SIZE: u32 = 250;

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

/// The part that every format of a game has.
#[derive(Deserialize)]
struct DatedGameDocument {
    game: Dated<Time>,
}

#[derive(Deserialize)]
struct Dated<T> {
    updated_at: T,
}

impl ScannedGame {
    fn from_row(row: &mut Row) -> RowResult<Self> {
        let dated = serde_json::from_str::<DatedGameDocument>(&row.take::<String>("document")?).ok();
        let deadline: Option<PlayTime> = row.take("deadline")?;
        Ok(Self {
            id: row.take("id")?,
            version: row.take("version")?,
            idle_since: dated.filter(|_| deadline.is_none()).map(|dated| dated.game.updated_at),
            guests: [row.take("guest_1")?, row.take("guest_2")?],
            tournament: row.take("tournament")?,
        })
    }
}

impl ScannedSave {
    fn from_row(row: &mut Row) -> RowResult<Self> {
        let document: String = row.take("document")?;
        let dated = serde_json::from_str::<Dated<jiff::Timestamp>>(&document).ok();
        let idle_since = dated.map(|dated| Time(dated.updated_at.as_millisecond()));
        Ok(Self { id: row.take("id")?, document, idle_since, guest: row.take("guest")? })
    }
}

/// The progress from before `?1`. A pupil's goes only with their class.
macro_rules! from_old_progress {
    () => {
        "FROM progress WHERE updated_at < ?1 AND NOT EXISTS (SELECT 1 FROM pupils WHERE pupils.guest = progress.guest)"
    };
}

impl Store {
    pub async fn next_games(&self, scan: &mut TableScan) -> Result<Option<Vec<ScannedGame>>> {
        let sql = "SELECT serial, id, version, guest_1, guest_2, tournament, deadline, document FROM games
                   WHERE serial > ?1 ORDER BY serial LIMIT ?2";
        let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
        scan.advance(rows, ScannedGame::from_row)
    }

    pub async fn next_saves(&self, scan: &mut TableScan) -> Result<Option<Vec<ScannedSave>>> {
        let sql = "SELECT serial, guest, id, document FROM saves WHERE serial > ?1 ORDER BY serial LIMIT ?2";
        let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
        scan.advance(rows, ScannedSave::from_row)
    }

    /// A class's go only with it, so that its table stays true.
    pub async fn next_tournaments(&self, scan: &mut TableScan) -> Result<Option<Vec<Id>>> {
        let sql = "SELECT serial, id FROM tournaments WHERE serial > ?1 AND host IS NOT NULL
                   AND NOT EXISTS (SELECT 1 FROM classes WHERE classes.id = class) ORDER BY serial LIMIT ?2";
        let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
        scan.advance(rows, |row| row.take("id"))
    }

    /// The guests who have given a name with a transfer code that has since been used, or has expired.
    pub async fn named_guests(&self, now: Time) -> Result<HashSet<GuestId>> {
        let sql =
            "SELECT guest FROM names WHERE guest NOT IN (SELECT guest FROM transfers WHERE expires_at > ?1)";
        let guests = self.read(statement!(sql, now)).await?.all(|row| row.take::<GuestId>("guest"))?;
        Ok(HashSet::from_iter(guests))
    }

    /// One that has changed since the scan stays.
    pub async fn delete_games(&self, games: &[ScannedGame]) -> Result<()> {
        let sql = "DELETE FROM games WHERE id = ?1 AND version = ?2";
        self.delete_each(games, |game| statement!(sql, game.id, game.version)).await
    }

    /// One that has changed since the scan stays.
    pub async fn delete_saves(&self, saves: &[ScannedSave]) -> Result<()> {
        let sql = "DELETE FROM saves WHERE guest = ?1 AND id = ?2 AND document = ?3";
        self.delete_each(saves, |save| statement!(sql, save.guest, save.id, save.document.clone())).await
    }

    pub async fn delete_names(&self, guests: &[GuestId]) -> Result<()> {
        self.delete_each(guests, |&guest| statement!("DELETE FROM names WHERE guest = ?1", guest)).await
    }

    pub async fn count_progress_before(&self, time: Time) -> Result<usize> {
        let sql = concat!("SELECT count(*) AS count ", from_old_progress!());
        Ok(self.read(statement!(sql, time)).await?.one(|row| row.take("count"))?)
    }

    pub async fn delete_progress_before(&self, time: Time) -> Result<()> {
        let sql = concat!(
            "DELETE FROM progress WHERE updated_at < ?1 AND guest IN (SELECT guest ",
            from_old_progress!(),
            " LIMIT ?2)"
        );
        while self.commit_batch(Transaction::of(statement!(sql, time, BATCH_SIZE))).await? {}
        Ok(())
    }

    async fn delete_each<T>(&self, rows: &[T], delete: impl Fn(&T) -> Statement) -> Result<()> {
        for batch in rows.chunks(BATCH_SIZE as usize) {
            self.commit_batch(Transaction::unconditional(batch.iter().map(&delete).collect())).await?;
        }
        Ok(())
    }
}
