//! Fills in the columns of the games that a migration has left without a `stage`.
//!
//! No migration can, since only a replay shows whether a game is over.

use super::{
    columns::{IndexedColumns, guest_to_move},
    document::decode_game,
};
use crate::store::{DocumentRow, Result, Store, Transaction, statement};

const BATCH_SIZE: u32 = 1_000;

impl Store {
    pub async fn backfill_game_columns(&self) -> Result<()> {
        let find = "SELECT serial, id, document FROM games WHERE stage IS NULL ORDER BY serial LIMIT ?1";
        let fill_one = "UPDATE games SET stage = ?2, mover = ?3, expires_at = ?4, rematch_asked_of = ?5
                        WHERE id = ?1 AND stage IS NULL";
        // Most games have been played and need nothing else. One that cannot be read goes with them.
        let fill_rest = "UPDATE games SET stage = 'played' WHERE stage IS NULL AND serial <= ?1";
        let beyond_one_batch = "SELECT serial FROM games WHERE stage IS NULL LIMIT 1 OFFSET ?1";
        if !self.read(statement!(beyond_one_batch, BATCH_SIZE)).await?.is_empty() {
            tracing::warn!("upgrading the stored games; the server will answer once that is done");
        }
        loop {
            let rows = self.read(statement!(find, BATCH_SIZE)).await?.all(DocumentRow::from_row)?;
            let Some(last_serial) = rows.last().map(|row| row.serial) else { return Ok(()) };
            let mut follow_ups = Vec::new();
            for DocumentRow { id, document, .. } in rows {
                let Ok(game) = decode_game(&id, &document) else { continue };
                let IndexedColumns { stage, expires_at, rematch_asked_of, .. } = IndexedColumns::of(&game);
                if stage != "played" || rematch_asked_of.is_some() {
                    let mover = guest_to_move(&game);
                    follow_ups.push(statement!(
                        fill_one,
                        id,
                        stage.to_owned(),
                        mover,
                        expires_at,
                        rematch_asked_of
                    ));
                }
            }
            follow_ups.push(statement!(fill_rest, last_serial));
            self.commit(Transaction::unconditional(follow_ups).locking("earlier games".to_owned())).await?;
        }
    }
}
