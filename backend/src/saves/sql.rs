//! The table of saves. A document is a save file with an id and a time, so its `format` is the file's, and
//! `shared` reads the older ones.

use std::time::Duration;

use tictactoe_shared::{Player, Save, protocol::StoredSave};

use super::names::{self, FORGOTTEN, NameLinks, typed_name};
use crate::{
    game::{HostedGame, MAX_ATTEMPTS},
    id::{GuestId, Id},
    store::{ListRange, Listing, Result, Statement, Store, StoreError, Transaction, damaged, statement},
    time::Time,
};

/// How many of the saver's games are searched for one that a save does not name.
const RECENT_GAMES: u32 = 10;
const SAVES_AT_ONCE: u32 = 50;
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
        mut save: Save,
        max_saves: Option<u32>,
        now: Time,
    ) -> Result<SaveInsertion> {
        let sql = concat!(
            "INSERT INTO saves (guest, id, document, is_linked, named_1, named_2)
             SELECT ?1, ?2, ?4, 1, ?6, ?7 WHERE NOT ",
            was_deleted!(),
            " AND (CAST(?5 AS bigint) IS NULL OR (SELECT count(*) FROM saves WHERE guest = ?1) < ?5)
              ON CONFLICT DO NOTHING"
        );
        let [one, two] = self.link_names(&mut save, guest, now).await?;
        let stored = StoredSave { id: id.into(), updated_at: now.to_string(), save };
        let insert = statement!(sql, guest, id, now, encode(&stored)?, max_saves, one, two);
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
        let find = "SELECT document, named_1, named_2 FROM saves WHERE guest = ?1 AND id = ?2";
        let update = "UPDATE saves SET document = ?4, named_1 = ?5, named_2 = ?6
                      WHERE guest = ?1 AND id = ?2 AND document = ?3";
        // Again if a name was removed from it meanwhile.
        for _ in 0..MAX_ATTEMPTS {
            let found: Option<(String, NameLinks)> = (self.read(statement!(find, guest, id)).await?)
                .optional(|row| Ok((row.take("document")?, [row.take("named_1")?, row.take("named_2")?])))?;
            let (Some((document, links)), mut save) = (found, save.clone()) else { return Ok(None) };
            let [one, two] = match decode(id.as_str(), &document) {
                // The game may have been pruned, and the links are then all that tells whose names these are.
                Ok(old) if old.save.position == save.position && links != [None; 2] => {
                    names::relink(&mut save, &old.save, links)
                }
                _ => self.link_names(&mut save, guest, now).await?,
            };
            let stored = StoredSave { id: id.into(), updated_at: now.to_string(), save };
            if self.write(statement!(update, guest, id, document, encode(&stored)?, one, two)).await? {
                return Ok(Some(stored));
            }
        }
        Err(StoreError::Unavailable("a save keeps changing".to_owned()))
    }

    async fn link_names(&self, save: &mut Save, saver: GuestId, now: Time) -> Result<NameLinks> {
        if Player::BOTH.into_iter().all(|player| typed_name(save, player).is_none()) {
            return Ok([None; 2]);
        }
        let game = match save.game.as_ref().and_then(|id| id.parse().ok()) {
            Some(id) => self.undamaged_game(id).await?,
            None => {
                let recent = ListRange { before: i64::MAX, limit: RECENT_GAMES };
                let games = self.games_of(saver, None, recent, now).await?.decode();
                let alike = games.filter_map(|game| Some((names::likeness(save, saver, now, &game)?, game)));
                alike.max_by_key(|(likeness, _)| *likeness).map(|(_, game)| game)
            }
        };
        Ok(game.map(|game| names::link(save, saver, &game)).unwrap_or_default())
    }

    async fn undamaged_game(&self, id: Id) -> Result<Option<HostedGame>> {
        self.game(id)
            .await
            .or_else(|error| if let StoreError::Damaged(_) = error { Ok(None) } else { Err(error) })
    }

    /// Takes the guest's name out of other people's saves, which keep their dates.
    pub async fn remove_name_from_saves(&self, guest: GuestId) -> Result<()> {
        let queries = [
            (
                "SELECT guest, id, document FROM saves WHERE named_1 = ?1 LIMIT ?2",
                "UPDATE saves SET document = ?4, named_1 = ?5 WHERE guest = ?1 AND id = ?2 AND document = ?3",
            ),
            (
                "SELECT guest, id, document FROM saves WHERE named_2 = ?1 LIMIT ?2",
                "UPDATE saves SET document = ?4, named_2 = ?5 WHERE guest = ?1 AND id = ?2 AND document = ?3",
            ),
        ];
        for (player, (find, update)) in Player::BOTH.into_iter().zip(queries) {
            loop {
                let rows: Vec<(GuestId, String, String)> =
                    (self.read(statement!(find, guest, SAVES_AT_ONCE)).await?)
                        .all(|row| Ok((row.take("guest")?, row.take("id")?, row.take("document")?)))?;
                let updates = Vec::from_iter(rows.into_iter().filter_map(|(saver, id, document)| {
                    let mut stored = decode(&id, &document).ok()?;
                    stored.save.remove_name(player);
                    Some(statement!(update, saver, id, document, encode(&stored).ok()?, FORGOTTEN))
                }));
                if updates.is_empty() {
                    break;
                }
                self.commit(Transaction::unconditional(updates)).await?;
            }
        }
        Ok(())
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

pub(super) fn encode(stored: &StoredSave) -> Result<String> {
    serde_json::to_string(stored).map_err(|cause| damaged("save", &stored.id, cause))
}

pub(super) fn decode(id: &str, document: &str) -> Result<StoredSave> {
    serde_json::from_str(document).map_err(|cause| damaged("save", id, cause))
}
