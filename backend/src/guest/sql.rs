//! Guests' tokens, the codes and cards that carry a guest to another device, and signing out.

use tictactoe_shared::{
    Name,
    protocol::requests::{Devices, Profile},
};

use crate::{
    id::{Device, GuestId, TokenId},
    store::{
        Announcement, Result, SecretHash, Statement, Store, Transaction, damaged, is_signed_in, statement,
    },
    time::Time,
};

#[derive(Clone, Copy)]
pub struct TokenHolder {
    pub device: Device,
    pub is_signed_out: bool,
    /// Whether the guest has a row in the quick match queue. Reading it here spares every request a second query.
    pub is_queued: bool,
}

/// The tokens of guest `?1` that are signed in, apart from `?2`.
macro_rules! from_other_devices {
    () => {
        concat!(
            "FROM guests WHERE (id = ?1 OR stands_for = ?1) AND id <> ?2 AND ",
            is_signed_in!("guests.id")
        )
    };
}

const END_ALL_TOKENS: &str = "INSERT INTO signed_out (token) SELECT id FROM guests WHERE id = ?1 OR stands_for = ?1 ON CONFLICT DO NOTHING";

impl Store {
    pub async fn insert_guest(&self, token: SecretHash) -> Result<()> {
        self.write(statement!("INSERT INTO guests (token_hash) VALUES (?1)", token)).await.map(drop)
    }

    pub async fn token_holder(&self, token: SecretHash) -> Result<Option<TokenHolder>> {
        let sql = concat!(
            "SELECT id, coalesce(stands_for, id) AS guest, ",
            is_signed_in!("guests.id"),
            " AS is_signed_in, EXISTS (SELECT 1 FROM queue WHERE guest = coalesce(stands_for, id)) AS is_queued
             FROM guests WHERE token_hash = ?1"
        );
        Ok(self.read(statement!(sql, token)).await?.optional(|row| {
            Ok(TokenHolder {
                device: Device { guest: row.take("guest")?, token: row.take("id")? },
                is_signed_out: !row.take::<bool>("is_signed_in")?,
                is_queued: row.take("is_queued")?,
            })
        })?)
    }

    pub async fn is_signed_out(&self, token: TokenId) -> Result<bool> {
        let sql = "SELECT token FROM signed_out WHERE token = ?1";
        Ok(!self.read(statement!(sql, token)).await?.is_empty())
    }

    pub async fn profile(&self, Device { guest, token }: Device) -> Result<Profile> {
        let sql = concat!(
            "SELECT token_hash, (SELECT name FROM names WHERE guest = ?1) AS name, (SELECT count(*) ",
            from_other_devices!(),
            ") AS other_devices, EXISTS (SELECT 1 FROM cards WHERE guest = ?1) AS has_card FROM guests WHERE id = ?1"
        );
        let profile = self.read(statement!(sql, guest, token)).await?.optional(|row| {
            Ok(Profile {
                id: row.take::<SecretHash>("token_hash")?.to_public_id(),
                name: row.take("name")?,
                other_devices: row.take("other_devices")?,
                has_card: row.take("has_card")?,
                pupil: None,
            })
        })?;
        let profile =
            profile.ok_or_else(|| damaged("guest", &guest.0.to_string(), "its first token is missing"))?;
        Ok(match self.membership(guest).await? {
            Some((pupil, name)) => Profile { name: Some(name), pupil: Some(pupil), ..profile },
            None => profile,
        })
    }

    /// Replaces the guest's name, and any earlier code. Gives false if the device has been signed out.
    pub async fn insert_transfer(
        &self,
        Device { guest, token }: Device,
        name: Option<Name>,
        code: SecretHash,
        expires_at: Time,
    ) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO transfers (guest, code_hash, expires_at) SELECT ?1, ?2, ?3 WHERE ",
            is_signed_in!("?4"),
            " ON CONFLICT (guest) DO UPDATE SET code_hash = ?2, expires_at = ?3"
        );
        let transaction =
            Transaction::of(statement!(sql, guest, code, expires_at, token)).follow_up(set_name(guest, name));
        self.commit(transaction.locking(lock_key(guest))).await
    }

    /// Replaces any earlier card, and the guest's name if one is given. Gives false if the device has been signed out.
    pub async fn insert_card(
        &self,
        Device { guest, token }: Device,
        name: Option<Name>,
        code: SecretHash,
        now: Time,
    ) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO cards (guest, code_hash, issued_at) SELECT ?1, ?2, ?4 WHERE ",
            is_signed_in!("?3"),
            " ON CONFLICT (guest) DO UPDATE SET code_hash = ?2, issued_at = ?4, is_used = 0"
        );
        let mut transaction = Transaction::of(statement!(sql, guest, code, token, now));
        transaction.follow_ups.extend(name.map(|name| set_name(guest, Some(name))));
        self.commit(transaction.locking(lock_key(guest))).await
    }

    /// Replaces a pupil's card, and ends all their tokens. Gives false if they have been removed.
    pub async fn replace_card(&self, guest: GuestId, code: SecretHash, now: Time) -> Result<bool> {
        let sql = "UPDATE cards SET code_hash = ?2, issued_at = ?3, is_used = 0 WHERE guest = ?1";
        let transaction = ending_tokens(guest, None, vec![statement!(END_ALL_TOKENS, guest)]);
        self.commit(transaction.then(statement!(sql, guest, code, now))).await
    }

    pub async fn has_card(&self, code: SecretHash) -> Result<bool> {
        Ok(!self.read(statement!("SELECT guest FROM cards WHERE code_hash = ?1", code)).await?.is_empty())
    }

    /// Makes `token` stand for the card's guest too. Gives false if there is no such card, or the token exists already.
    pub async fn redeem_card(&self, code: SecretHash, token: SecretHash) -> Result<bool> {
        // This also locks the card, so that whatever ends the card sees the new token.
        let lock = statement!("UPDATE cards SET is_used = 1 WHERE code_hash = ?1", code);
        let sql =
            "INSERT INTO guests (token_hash, stands_for) SELECT ?1, guest FROM cards WHERE code_hash = ?2
                   ON CONFLICT DO NOTHING";
        self.commit(Transaction::of(lock).then(statement!(sql, token, code))).await
    }

    pub async fn insert_dependent(&self, guest: GuestId, token: TokenId) -> Result<()> {
        let sql = "INSERT INTO dependents (guest, token) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.write(statement!(sql, guest, token)).await.map(drop)
    }

    pub async fn dependents_of(&self, guest: GuestId) -> Result<Vec<GuestId>> {
        let sql = concat!(
            "SELECT DISTINCT coalesce(stands_for, id) AS dependent FROM dependents JOIN guests ON id = token
             WHERE guest = ?1 AND ",
            is_signed_in!("guests.id")
        );
        Ok(self.read(statement!(sql, guest)).await?.all(|row| row.take("dependent"))?)
    }

    /// Uses up a live code, making `token` stand for its guest too. Gives false if there is no such code, or
    /// the token exists already.
    pub async fn redeem_transfer(&self, code: SecretHash, token: SecretHash, now: Time) -> Result<bool> {
        let sql = "INSERT INTO guests (token_hash, stands_for)
                   SELECT ?1, guest FROM transfers WHERE code_hash = ?2 AND expires_at > ?3
                   ON CONFLICT DO NOTHING";
        let use_up = statement!("DELETE FROM transfers WHERE code_hash = ?1", code);
        self.commit(Transaction::of(statement!(sql, token, code, now)).then(use_up)).await
    }

    pub async fn delete_expired_transfers(&self, now: Time) -> Result<()> {
        self.write(statement!("DELETE FROM transfers WHERE expires_at <= ?1", now)).await.map(drop)
    }

    /// Ends those tokens, and any unused code. Gives false, and ends nothing, if the caller has been signed out.
    pub async fn sign_out(&self, device: Device, devices: Devices) -> Result<bool> {
        let Device { guest, token } = device;
        let end_tokens = match devices {
            Devices::This => statement!("INSERT INTO signed_out (token) VALUES (?1)", token),
            Devices::Others => {
                statement!(
                    concat!("INSERT INTO signed_out (token) SELECT id ", from_other_devices!()),
                    guest,
                    token
                )
            }
        };
        self.commit(ending_tokens(guest, Some(token), vec![end_tokens])).await
    }

    /// Ends the guest's card and tokens, and deletes what only they can read. Gives false, and does nothing, if
    /// there is a caller who has been signed out.
    pub async fn forget_guest(&self, guest: GuestId, caller: Option<TokenId>) -> Result<bool> {
        let steps = [
            "DELETE FROM cards WHERE guest = ?1",
            END_ALL_TOKENS,
            "INSERT INTO forgotten (guest) VALUES (?1) ON CONFLICT DO NOTHING",
            "DELETE FROM names WHERE guest = ?1",
            "DELETE FROM saves WHERE guest = ?1",
            "DELETE FROM deleted_saves WHERE guest = ?1",
            "DELETE FROM progress WHERE guest = ?1",
            "DELETE FROM pupils WHERE guest = ?1",
            "DELETE FROM pupil_scores WHERE guest = ?1",
            "DELETE FROM classes WHERE teacher = ?1",
            "DELETE FROM dependents WHERE guest = ?1",
            "DELETE FROM queue WHERE guest = ?1",
            "DELETE FROM presence WHERE guest = ?1",
            "DELETE FROM tournament_presence WHERE guest = ?1",
        ];
        self.commit(ending_tokens(guest, caller, steps.map(|sql| statement!(sql, guest)).into())).await
    }
}

fn set_name(guest: GuestId, name: Option<Name>) -> Statement {
    let sql = "INSERT INTO names (guest, name) VALUES (?1, ?2) ON CONFLICT (guest) DO UPDATE SET name = ?2";
    match name {
        Some(name) => statement!(sql, guest, name.as_str().to_owned()),
        None => statement!("DELETE FROM names WHERE guest = ?1", guest),
    }
}

fn ending_tokens(guest: GuestId, caller: Option<TokenId>, steps: Vec<Statement>) -> Transaction {
    // This writes nothing new. It only stops the transaction if it finds no row.
    let caller_is_signed_in =
        concat!("UPDATE guests SET stands_for = stands_for WHERE id = ?1 AND ", is_signed_in!("?2"));
    // Deleting the code waits for anyone who is redeeming it, so their new token is ended with the rest.
    let mut transaction = Transaction::of(statement!(caller_is_signed_in, guest, caller))
        .follow_up(statement!("DELETE FROM transfers WHERE guest = ?1", guest));
    transaction.follow_ups.extend(steps);
    transaction.locking(lock_key(guest)).announcing(Announcement::SignedOut(guest))
}

/// What a token stores takes turns with sign-outs, so that one that has just ended can store nothing.
pub fn lock_key(guest: GuestId) -> String {
    format!("tokens of {}", guest.0)
}
