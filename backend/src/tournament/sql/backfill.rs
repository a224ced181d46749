//! Gives the entrants and results of an earlier release's tournaments their rows.
//!
//! No migration can, since only a replay shows the kinds of mistake.

use super::change::{insert_results, update_of, write_entrants};
use crate::{
    id::Id,
    store::{ListRange, Result, Store, TableScan, Transaction, statement},
    tournament::{mistakes::MistakeCounter, model::GameReport},
};

const BATCH_SIZE: u32 = 1_000;

impl Store {
    pub async fn backfill_tournament_rows(&self) -> Result<()> {
        let sql = "SELECT serial, id FROM tournaments WHERE name_seed IS NULL AND serial > ?1 ORDER BY serial LIMIT ?2";
        let (mut scan, counter) = (TableScan::default(), MistakeCounter::default());
        loop {
            let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
            let Some(ids) = scan.advance(rows, |row| row.take("id"))? else { return Ok(()) };
            for id in ids {
                self.backfill_tournament(id, &counter).await?;
            }
        }
    }

    /// The tournament's own row comes last, so that a start that is interrupted does all of this again.
    async fn backfill_tournament(&self, id: Id, counter: &MistakeCounter) -> Result<()> {
        // Another node may have been first, and one that cannot be read stays as it is.
        let stored = self.tournament(id).await?.filter(|stored| !stored.has_rows());
        let Some(before) = stored.and_then(|stored| stored.decode().ok()) else { return Ok(()) };
        let (mut reports, mut next) = (Vec::new(), Some(i64::MAX));
        while let Some(before) = next {
            let games = self.games_in_tournament(id, ListRange { before, limit: BATCH_SIZE }).await?;
            next = games.next;
            let batch = Vec::from_iter(
                games.decode().map(|game| GameReport::of(&game, counter.count(game.position()))),
            );
            self.commit(Transaction::unconditional(batch.iter().flat_map(insert_results).collect())).await?;
            reports.extend(batch);
        }
        let tournament = before.with_details(&reports);
        let mut transaction = Transaction::of(update_of(&tournament, before.revision())?);
        transaction.follow_ups = write_entrants(&[], &tournament)?;
        self.commit(transaction).await.map(drop)
    }
}
