//! Carries over to a restored database what must not be undone: sign-outs, replaced cards, and Forget me.
//!
//! Guests are matched by the hashes of their tokens, since the two databases may have used one number for two guests.

use std::collections::HashSet;

use super::forget::ForgetGuest;
use crate::{
    error::Result,
    id::GuestId,
    store::{Result as StoreResult, SecretHash, Store, Transaction, is_signed_in, statement},
    time::Time,
};

const PUPILS: &str = "SELECT token_hash FROM pupils JOIN guests ON id = guest";

pub struct Revocations {
    signed_out: Vec<SecretHash>,
    /// Each one's first token.
    forgotten: Vec<SecretHash>,
    cards: Vec<CurrentCard>,
    /// A guest's first token, and another. Without it, whoever has moved to a new device would have none that works.
    devices: Vec<(SecretHash, SecretHash)>,
    /// Each one's first token.
    pupils: Vec<SecretHash>,
}

struct CurrentCard {
    first_token: SecretHash,
    code: SecretHash,
    issued_at: Time,
    is_used: u32,
}

impl Revocations {
    pub async fn read(store: &Store) -> StoreResult<Self> {
        let tokens = async |sql| -> StoreResult<_> {
            Ok(store.read(statement!(sql)).await?.all(|row| row.take("token_hash"))?)
        };
        let cards = "SELECT token_hash, code_hash, issued_at, is_used FROM cards JOIN guests ON id = guest";
        let devices = "SELECT owner.token_hash AS first, device.token_hash AS other
                       FROM guests AS device JOIN guests AS owner ON owner.id = device.stands_for";
        Ok(Self {
            signed_out: tokens("SELECT token_hash FROM signed_out JOIN guests ON id = token").await?,
            forgotten: tokens("SELECT token_hash FROM forgotten JOIN guests ON id = guest").await?,
            cards: (store.read(statement!(cards)).await?).all(|row| {
                Ok(CurrentCard {
                    first_token: row.take("token_hash")?,
                    code: row.take("code_hash")?,
                    issued_at: row.take("issued_at")?,
                    is_used: row.take("is_used")?,
                })
            })?,
            pupils: tokens(PUPILS).await?,
            devices: (store.read(statement!(devices)).await?)
                .all(|row| Ok((row.take("first")?, row.take("other")?)))?,
        })
    }

    /// Whether all of these sign-outs are in `other` too, which has more.
    pub fn are_older_than(&self, other: &Self) -> bool {
        let [own, others] = [self, other]
            .map(|side| HashSet::<[u8; 32]>::from_iter(side.signed_out.iter().map(|token| token.0)));
        own.len() < others.len() && own.is_subset(&others)
    }

    /// The guests who have been forgotten, but not in this database.
    pub async fn revived_guests(&self, store: &Store) -> StoreResult<Vec<GuestId>> {
        let sql = "SELECT id FROM guests WHERE token_hash = ?1 AND NOT EXISTS (SELECT 1 FROM forgotten WHERE guest = id)";
        let mut guests = Vec::new();
        for &token in &self.forgotten {
            guests
                .extend(store.read(statement!(sql, token)).await?.optional(|row| row.take::<GuestId>("id"))?);
        }
        Ok(guests)
    }

    /// Brings tokens and cards up to date. A guest who is newer than the backup is added, for a later restore's sake.
    pub async fn update_tokens(&self, store: &Store) -> StoreResult<()> {
        let add = "INSERT INTO guests (token_hash) VALUES (?1) ON CONFLICT DO NOTHING";
        let add_device =
            "INSERT INTO guests (token_hash, stands_for) SELECT ?2, id FROM guests WHERE token_hash = ?1
             ON CONFLICT DO NOTHING";
        let sign_out = concat!(
            "INSERT INTO signed_out (token) SELECT id FROM guests WHERE token_hash = ?1 AND ",
            is_signed_in!("guests.id")
        );
        let forget = "INSERT INTO forgotten (guest) SELECT id FROM guests WHERE token_hash = ?1 ON CONFLICT DO NOTHING";
        let replace_card =
            "INSERT INTO cards (guest, code_hash, issued_at, is_used) SELECT id, ?2, ?3, ?4 FROM guests
                            WHERE token_hash = ?1 AND NOT EXISTS (SELECT 1 FROM forgotten WHERE guest = id)
                            ON CONFLICT (guest) DO UPDATE SET code_hash = ?2, issued_at = ?3, is_used = ?4
                            WHERE cards.issued_at <= ?3";
        // A pupil who is newer than the backup would be signed in to no class, and never learn of that.
        let mut lost_pupils = HashSet::<[u8; 32]>::from_iter(self.pupils.iter().map(|token| token.0));
        for kept in store.read(statement!(PUPILS)).await?.all(|row| row.take::<SecretHash>("token_hash"))? {
            lost_pupils.remove(&kept.0);
        }
        let mut steps = vec![statement!("DELETE FROM transfers")];
        for &(first, token) in self.devices.iter().filter(|(first, _)| !lost_pupils.contains(&first.0)) {
            steps.extend([statement!(add, first), statement!(add_device, first, token)]);
        }
        for card in self.cards.iter().filter(|card| !lost_pupils.contains(&card.first_token.0)) {
            let &CurrentCard { first_token, code, issued_at, is_used } = card;
            steps.extend([
                statement!(add, first_token),
                statement!(replace_card, first_token, code, issued_at, is_used),
            ]);
        }
        steps.extend(
            self.signed_out.iter().flat_map(|&token| [statement!(add, token), statement!(sign_out, token)]),
        );
        steps.extend(self.forgotten.iter().map(|&token| statement!(forget, token)));
        store.commit(Transaction::unconditional(steps)).await.map(drop)
    }
}

impl ForgetGuest<'_> {
    /// Their dependents were forgotten with them, and so are listed themselves.
    pub async fn run_again(&self, guests: &[GuestId]) -> Result<()> {
        for &guest in guests {
            self.forget_one(guest, None).await?;
        }
        Ok(())
    }
}
