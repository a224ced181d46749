//! Guests' saves. A document is a save file with an id and a time, so its `format` is the file's, and
//! `shared` reads the older ones.

use tictactoe_shared::{Save, wire::StoredSave};

use super::{
    database::Store,
    error::{Result, damaged},
    listing::{Listing, Span},
    statement::{Transaction, statement},
};
use crate::{code::Id, guest::GuestId, time::Time};

impl Store {
    /// Gives `None` if the guest already has `most` saves.
    pub async fn insert_save(
        &self,
        guest: GuestId,
        save: Save,
        most: Option<u32>,
        now: Time,
    ) -> Result<Option<StoredSave>> {
        let sql = "INSERT INTO saves (guest, id, document) SELECT ?1, ?2, ?3
                   WHERE CAST(?4 AS bigint) IS NULL OR (SELECT count(*) FROM saves WHERE guest = ?1) < ?4";
        let id = Id::random();
        let stored = StoredSave { id: id.into(), updated_at: now.to_string(), save };
        let insert = statement!(sql, guest, id, encode(&stored)?, most);
        let transaction = Transaction::of(insert).locking(format!("saves of {}", guest.0));
        Ok(self.commit(transaction).await?.then_some(stored))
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
    pub async fn delete_save(&self, guest: GuestId, id: Id) -> Result<bool> {
        self.write(statement!("DELETE FROM saves WHERE guest = ?1 AND id = ?2", guest, id)).await
    }

    pub async fn save(&self, guest: GuestId, id: Id) -> Result<Option<StoredSave>> {
        let sql = "SELECT document FROM saves WHERE guest = ?1 AND id = ?2";
        let row = self.read(statement!(sql, guest, id)).await?.first();
        row.map(|[document]| decode(id.as_str(), &document.into_text().unwrap_or_default())).transpose()
    }

    pub async fn saves_of(&self, guest: GuestId, span: Span) -> Result<Listing<StoredSave>> {
        let sql = "SELECT serial, id, document FROM saves WHERE guest = ?1 AND serial < ?2
                   ORDER BY serial DESC LIMIT ?3";
        let rows = self.read(statement!(sql, guest, span.before, span.rows_to_fetch())).await?;
        Ok(Listing::new(rows, span, decode))
    }
}

fn encode(stored: &StoredSave) -> Result<String> {
    serde_json::to_string(stored).map_err(|cause| damaged("save", &stored.id, cause))
}

fn decode(id: &str, document: &str) -> Result<StoredSave> {
    serde_json::from_str(document).map_err(|cause| damaged("save", id, cause))
}
