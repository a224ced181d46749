//! Guests' tokens, and the codes that carry a guest to another device.

use super::{
    database::Store,
    error::Result,
    statement::{Transaction, statement},
};
use crate::{
    guest::{GuestId, SecretHash},
    time::Time,
};

#[derive(Clone, Copy)]
pub struct TokenHolder {
    pub guest: GuestId,
    /// Whether the guest has a row in the quick match queue. Reading it here spares every request a second query.
    pub is_queued: bool,
}

impl Store {
    pub async fn insert_guest(&self, token: SecretHash) -> Result<()> {
        self.write(statement!("INSERT INTO guests (token_hash) VALUES (?1)", token)).await.map(drop)
    }

    pub async fn token_holder(&self, token: SecretHash) -> Result<Option<TokenHolder>> {
        let sql = "SELECT coalesce(stands_for, id), EXISTS (SELECT 1 FROM queue WHERE guest = coalesce(stands_for, id))
                   FROM guests WHERE token_hash = ?1";
        Ok(self.read(statement!(sql, token)).await?.first().and_then(|[guest, is_queued]| {
            Some(TokenHolder { guest: GuestId(guest.integer()?), is_queued: is_queued.integer() == Some(1) })
        }))
    }

    /// Replaces any earlier code of the guest's.
    pub async fn insert_transfer(&self, guest: GuestId, code: SecretHash, expires_at: Time) -> Result<()> {
        let sql = "INSERT INTO transfers (guest, code_hash, expires_at) VALUES (?1, ?2, ?3)
                   ON CONFLICT (guest) DO UPDATE SET code_hash = ?2, expires_at = ?3";
        self.write(statement!(sql, guest, code, expires_at)).await.map(drop)
    }

    /// Uses up a live code, making `token` stand for its guest too. Gives false if there is no such code.
    pub async fn redeem_transfer(&self, code: SecretHash, token: SecretHash, now: Time) -> Result<bool> {
        let sql = "INSERT INTO guests (token_hash, stands_for)
                   SELECT ?1, guest FROM transfers WHERE code_hash = ?2 AND expires_at > ?3";
        let use_up = statement!("DELETE FROM transfers WHERE code_hash = ?1", code);
        self.commit(Transaction::of(statement!(sql, token, code, now)).then(use_up)).await
    }

    pub async fn delete_expired_transfers(&self, now: Time) -> Result<()> {
        self.write(statement!("DELETE FROM transfers WHERE expires_at <= ?1", now)).await.map(drop)
    }
}
