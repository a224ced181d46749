//! Guests' saves. A document is a save file with an id and a time, so its `format` is the file's, and
//! `shared` reads the older ones.

use std::time::Duration;

use tictactoe_shared::{Save, protocol::StoredSave};

use super::{
    database::Store,
    error::{Result, damaged},
    listing::{ListRange, Listing},
    statement::{Statement, Transaction, statement},
};
use crate::{
    id::{GuestId, Id},
    time::Time,
};

/// How long the id of a deleted save stays unusable.
const DELETION_RETENTION: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The outcome of inserting a save. Only `New` has changed anything.
pub enum SaveInsertion {
    New(StoredSave),
    /// The guest already has this save under the id.
    Repeat(StoredSave),
    /// The guest has recently deleted a save with the id.
    Deleted,
    /// The guest has as many saves as allowed.
    Full,
}

/// The condition that guest `?1` has deleted the save `?2`, and that this is remembered at the time `?3`.
macro_rules! was_deleted {
    () => {
        "EXISTS (SELECT 1 FROM deleted_saves WHERE guest = ?1 AND id = ?2 AND expires_at > ?3)"
    };
}

impl Store {
    pub async fn insert_save(
        &self,
        guest: GuestId,
        id: Id,
        save: Save,
        max_saves: Option<u32>,
        now: Time,
    ) -> Result<SaveInsertion> {
        let sql = concat!(
            "INSERT INTO saves (guest, id, document) SELECT ?1, ?2, ?4 WHERE NOT ",
            was_deleted!(),
            " AND (CAST(?5 AS bigint) IS NULL OR (SELECT count(*) FROM saves WHERE guest = ?1) < ?5)
              ON CONFLICT DO NOTHING"
        );
        let stored = StoredSave { id: id.into(), updated_at: now.to_string(), save };
        let insert = statement!(sql, guest, id, now, encode(&stored)?, max_saves);
        if self.commit(Transaction::of(insert).locking(lock_key(guest))).await? {
            return Ok(SaveInsertion::New(stored));
        }
        let sql = concat!(
            "SELECT (SELECT document FROM saves WHERE guest = ?1 AND id = ?2) AS document, ",
            was_deleted!(),
            " AS was_deleted"
        );
        let rows = self.read(statement!(sql, guest, id, now)).await?;
        let (document, was_deleted): (Option<String>, bool) =
            rows.one(|row| Ok((row.take("document")?, row.take("was_deleted")?)))?;
        Ok(match document {
            Some(document) => SaveInsertion::Repeat(decode(id.as_str(), &document)?),
            None if was_deleted => SaveInsertion::Deleted,
            None => SaveInsertion::Full,
        })
    }

    /// Gives `None` if the guest has no such save.
    pub async fn replace_save(
        &self,
        guest: GuestId,
        id: Id,
        save: Save,
        now: Time,
    ) -> Result<Option<StoredSave>> {
        let sql = "UPDATE saves SET document = ?3 WHERE guest = ?1 AND id = ?2";
        let stored = StoredSave { id: id.into(), updated_at: now.to_string(), save };
        Ok(self.write(statement!(sql, guest, id, encode(&stored)?)).await?.then_some(stored))
    }

    /// Gives false if the guest has no such save.
    pub async fn delete_save(&self, guest: GuestId, id: Id, now: Time) -> Result<bool> {
        let transaction = Transaction::of(delete(guest, id)).then(record_deletion(guest, id, now));
        self.commit(transaction.locking(lock_key(guest))).await
    }

    /// Deletes a save that may still be on its way, or have arrived just now.
    pub async fn delete_pending_save(&self, guest: GuestId, id: Id, now: Time) -> Result<()> {
        let transaction = Transaction::of(record_deletion(guest, id, now)).follow_up(delete(guest, id));
        self.commit(transaction.locking(lock_key(guest))).await.map(drop)
    }

    pub async fn delete_expired_save_deletions(&self, now: Time) -> Result<()> {
        self.write(statement!("DELETE FROM deleted_saves WHERE expires_at <= ?1", now)).await.map(drop)
    }

    pub async fn save(&self, guest: GuestId, id: Id) -> Result<Option<StoredSave>> {
        let sql = "SELECT document FROM saves WHERE guest = ?1 AND id = ?2";
        let rows = self.read(statement!(sql, guest, id)).await?;
        let document: Option<String> = rows.optional(|row| row.take("document"))?;
        document.map(|document| decode(id.as_str(), &document)).transpose()
    }

    pub async fn saves_of(&self, guest: GuestId, range: ListRange) -> Result<Listing<StoredSave>> {
        let sql = "SELECT serial, id, document FROM saves WHERE guest = ?1 AND serial < ?2
                   ORDER BY serial DESC LIMIT ?3";
        let rows = self.read(statement!(sql, guest, range.before, range.rows_to_fetch())).await?;
        Listing::new(rows, range.limit, decode)
    }
}

/// Inserts and deletions take turns, so that each insert sees the true count and every deletion.
fn lock_key(guest: GuestId) -> String {
    format!("saves of {}", guest.0)
}

fn delete(guest: GuestId, id: Id) -> Statement {
    statement!("DELETE FROM saves WHERE guest = ?1 AND id = ?2", guest, id)
}

fn record_deletion(guest: GuestId, id: Id, now: Time) -> Statement {
    let sql = "INSERT INTO deleted_saves (guest, id, expires_at) VALUES (?1, ?2, ?3)
               ON CONFLICT (guest, id) DO UPDATE SET expires_at = ?3";
    statement!(sql, guest, id, now + DELETION_RETENTION)
}

fn encode(stored: &StoredSave) -> Result<String> {
    serde_json::to_string(stored).map_err(|cause| damaged("save", &stored.id, cause))
}

fn decode(id: &str, document: &str) -> Result<StoredSave> {
    serde_json::from_str(document).map_err(|cause| damaged("save", id, cause))
}
