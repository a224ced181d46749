//! What a pupil's page keeps for their other devices.

use tictactoe_shared::protocol::class::{WorkItem, WorkList};

use crate::{
    guest::lock_key,
    id::{Device, GuestId},
    store::{Result, Store, Transaction, is_signed_in, statement},
    time::Time,
};

const ITEMS_AT_ONCE: u32 = 50;

impl Store {
    pub async fn work_after(&self, guest: GuestId, after: i64) -> Result<WorkList> {
        let sql =
            "SELECT name, revision, changed_at, document FROM pupil_work WHERE guest = ?1 AND revision > ?2
                   ORDER BY revision LIMIT ?3";
        let mut last = after;
        let items = self.read(statement!(sql, guest, after, ITEMS_AT_ONCE)).await?.all(|row| {
            last = row.take("revision")?;
            let value = serde_json::from_str(&row.take::<String>("document")?).unwrap_or_default();
            Ok(WorkItem { name: row.take("name")?, value, changed_at_ms: row.take("changed_at")? })
        })?;
        Ok(WorkList { items, last })
    }

    /// How many bytes the item has now, and how many it would have.
    pub async fn work_sizes(&self, guest: GuestId, item: &WorkItem) -> Result<(usize, usize)> {
        let sql = "SELECT CAST(octet_length(document) AS bigint) AS size, changed_at FROM pupil_work
                   WHERE guest = ?1 AND name = ?2";
        let rows = self.read(statement!(sql, guest, item.name.clone())).await?;
        let (size, changed_at): (usize, i64) =
            rows.optional(|row| Ok((row.take("size")?, row.take("changed_at")?)))?.unwrap_or((0, i64::MIN));
        Ok((size, if changed_at > item.changed_at_ms { size } else { encode(item).len() }))
    }

    /// It changes nothing if a later value is stored, the device has been signed out, or the guest is no pupil.
    pub async fn store_work(
        &self,
        Device { guest, token }: Device,
        item: &WorkItem,
        now: Time,
    ) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO pupil_work (guest, name, revision, changed_at, document)
             SELECT guest, ?2, coalesce((SELECT max(revision) + 1 FROM pupil_work WHERE guest = ?1 AND revision >= ?6), ?6), ?3, ?4
             FROM pupils WHERE guest = ?1 AND ",
            is_signed_in!("?5"),
            " ON CONFLICT (guest, name) DO UPDATE SET revision = excluded.revision, changed_at = ?3, document = ?4
              WHERE pupil_work.changed_at <= ?3"
        );
        let write = statement!(sql, guest, item.name.clone(), item.changed_at_ms, encode(item), token, now);
        self.commit(Transaction::of(write).locking(lock_key(guest))).await
    }
}

/// As JSON, since PostgreSQL's text cannot hold every character.
fn encode(item: &WorkItem) -> String {
    serde_json::Value::from(item.value.as_str()).to_string()
}
