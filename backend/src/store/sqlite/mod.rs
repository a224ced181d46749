//! The embedded database: one file, for one server.

mod backup;
mod open;
mod worker;

use std::{fs::File, path::Path};

use async_trait::async_trait;
pub use backup::back_up;
pub use open::open_to_read;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use self::worker::Worker;
use super::{Result, database::*};
use crate::{
    code::Id,
    guest::{GuestId, SecretHash},
    time::Time,
};

pub struct Sqlite {
    worker: Worker,
    _claim: Option<File>,
}

impl Sqlite {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Ok(Self { worker: Worker::start(open::open(path)?)?, _claim: open::claim(path) })
    }

    /// Runs one statement that writes, and says whether it changed a row.
    async fn change(&self, sql: &'static str, params: impl Params + Clone + Send + 'static) -> Result<bool> {
        self.worker.write(move |db| change(db, sql, params.clone())).await
    }
}

#[async_trait]
impl Database for Sqlite {
    async fn check(&self) -> Result<()> {
        self.change("UPDATE health SET checks = checks + 1", ()).await.map(drop)
    }

    async fn sweep(&self, now: Time) -> Result<()> {
        let sweeps = [
            "DELETE FROM queue WHERE game IN (SELECT id FROM games WHERE expires_at <= ?)",
            "DELETE FROM games WHERE expires_at <= ?",
            "DELETE FROM transfers WHERE expires_at <= ?",
        ];
        self.worker
            .write(move |db| sweeps.iter().try_for_each(|sql| change(db, sql, [now.0]).map(drop)))
            .await
    }

    async fn close(&self) {
        self.worker.close().await;
    }

    async fn insert_guest(&self, token: SecretHash) -> Result<()> {
        self.change("INSERT INTO guests (token_hash) VALUES (?)", (token.0,)).await.map(drop)
    }

    async fn guest(&self, token: SecretHash) -> Result<Option<GuestRow>> {
        let sql = "SELECT coalesce(stands_for, id), EXISTS (SELECT 1 FROM queue WHERE guest = coalesce(stands_for, id))
                   FROM guests WHERE token_hash = ?";
        let guest = |row: &Row| Ok(GuestRow { id: GuestId(row.get(0)?), is_queued: row.get(1)? });
        self.worker.read(move |db| first(db, sql, [token.0], guest)).await
    }

    async fn insert_transfer(&self, guest: GuestId, code: SecretHash, expires_at: Time) -> Result<()> {
        self.change("INSERT OR REPLACE INTO transfers VALUES (?, ?, ?)", (guest.0, code.0, expires_at.0))
            .await
            .map(drop)
    }

    async fn redeem_transfer(&self, code: SecretHash, token: SecretHash, now: Time) -> Result<bool> {
        let insert = "INSERT INTO guests (token_hash, stands_for)
                      SELECT ?, guest FROM transfers WHERE code_hash = ? AND expires_at > ?";
        let delete = "DELETE FROM transfers WHERE code_hash = ?";
        self.worker
            .write(move |db| {
                Ok(change(db, insert, (token.0, code.0, now.0))? && change(db, delete, [code.0])?)
            })
            .await
    }

    async fn insert_game(&self, game: GameRow) -> Result<bool> {
        self.worker.write(move |db| insert_game(db, &game)).await
    }

    async fn update_game(&self, update: GameUpdate) -> Result<bool> {
        self.worker.write(move |db| update_game(db, &update)).await
    }

    async fn game(&self, id: Id) -> Result<Option<String>> {
        self.worker.read(move |db| game(db, id)).await
    }

    async fn games_of(&self, guest: GuestId, page: Page, now: Time) -> Result<Vec<Listed>> {
        // Two ordered index scans merge, so a page costs the same however many games the guest has.
        let sql = "SELECT serial, id, document FROM games
                   WHERE guest_1 = ?1 AND serial < ?2 AND (expires_at IS NULL OR expires_at > ?4)
                   UNION ALL SELECT serial, id, document FROM games
                   WHERE guest_2 = ?1 AND serial < ?2 AND (expires_at IS NULL OR expires_at > ?4)
                   ORDER BY serial DESC LIMIT ?3";
        self.worker.read(move |db| list(db, sql, (guest.0, page.before, page.limit, now.0))).await
    }

    async fn pair(&self, seeker: Seeker, own: GameRow, present_until: Time) -> Result<Pairing> {
        self.worker.write(move |db| pair(db, &seeker, &own, present_until)).await
    }

    async fn other_host(&self, seeker: Seeker) -> Result<Option<Id>> {
        self.worker.read(move |db| other_host(db, &seeker)).await
    }

    async fn dequeue(&self, game: Id) -> Result<()> {
        self.worker.write(move |db| dequeue(db, game)).await
    }

    async fn set_host_present_until(&self, game: Id, until: Time) -> Result<()> {
        self.change("UPDATE queue SET present_until = ? WHERE game = ?", (until.0, game.to_string()))
            .await
            .map(drop)
    }

    async fn extend_host_presence(&self, guest: GuestId, until: Time) -> Result<()> {
        let sql = "UPDATE queue SET present_until = ? WHERE guest = ? AND present_until > 0";
        self.change(sql, (until.0, guest.0)).await.map(drop)
    }

    async fn insert_save(&self, save: SaveRow, most: Option<u32>) -> Result<bool> {
        let sql = "INSERT INTO saves (guest, id, document) SELECT ?1, ?2, ?3
                   WHERE ?4 IS NULL OR (SELECT count(*) FROM saves WHERE guest = ?1) < ?4";
        self.change(sql, (save.guest.0, save.id.to_string(), save.document, most)).await
    }

    async fn replace_save(&self, save: SaveRow) -> Result<bool> {
        let sql = "UPDATE saves SET document = ? WHERE guest = ? AND id = ?";
        self.change(sql, (save.document, save.guest.0, save.id.to_string())).await
    }

    async fn delete_save(&self, guest: GuestId, id: Id) -> Result<bool> {
        self.change("DELETE FROM saves WHERE guest = ? AND id = ?", (guest.0, id.to_string())).await
    }

    async fn save(&self, guest: GuestId, id: Id) -> Result<Option<String>> {
        let sql = "SELECT document FROM saves WHERE guest = ? AND id = ?";
        self.worker.read(move |db| first(db, sql, (guest.0, id.as_str()), |row| text(row, 0))).await
    }

    async fn saves_of(&self, guest: GuestId, page: Page) -> Result<Vec<Listed>> {
        let sql = "SELECT serial, id, document FROM saves WHERE guest = ? AND serial < ? ORDER BY serial DESC LIMIT ?";
        self.worker.read(move |db| list(db, sql, (guest.0, page.before, page.limit))).await
    }
}

fn game(db: &Connection, id: Id) -> rusqlite::Result<Option<String>> {
    first(db, "SELECT document FROM games WHERE id = ?", [id.as_str()], |row| text(row, 0))
}

fn insert_game(db: &Connection, game: &GameRow) -> rusqlite::Result<bool> {
    let sql =
        "INSERT INTO games (id, version, guest_1, guest_2, expires_at, document) VALUES (?, ?, ?, ?, ?, ?)
               ON CONFLICT (id) DO NOTHING";
    let [one, two] = game.guest_numbers();
    change(
        db,
        sql,
        params![game.id.as_str(), game.version, one, two, game.expires_at.map(|time| time.0), game.document],
    )
}

fn update_game(db: &Connection, update: &GameUpdate) -> rusqlite::Result<bool> {
    if let Some(next) = &update.next_game
        && game(db, next.id)?.is_some()
    {
        return Ok(false);
    }
    let GameRow { id, version, document, .. } = &update.game;
    let sql = "UPDATE games SET version = ?, document = ? WHERE id = ? AND version = ?";
    if !change(db, sql, (version, document, id.as_str(), update.from_version))? {
        return Ok(false);
    }
    if update.ends_wait {
        let [one, two] = update.game.guest_numbers();
        change(
            db,
            "UPDATE games SET guest_1 = ?, guest_2 = ?, expires_at = NULL WHERE id = ?",
            (one, two, id.as_str()),
        )?;
        dequeue(db, *id)?;
    }
    update.next_game.as_ref().map_or(Ok(true), |next| insert_game(db, next))
}

fn pair(db: &Connection, seeker: &Seeker, own: &GameRow, present_until: Time) -> rusqlite::Result<Pairing> {
    let (guest, rules) = (seeker.guest.0, &seeker.rules);
    let renew = "UPDATE queue SET present_until = ? WHERE guest = ? AND rules = ? RETURNING game";
    if let Some(id) =
        first(db, renew, (present_until.0, guest, rules), id)?.flatten().or(other_host(db, seeker)?)
    {
        return Ok(Pairing::Found(id));
    }
    if !insert_game(db, own)? {
        return Ok(Pairing::IdTaken);
    }
    let enqueue = "INSERT OR REPLACE INTO queue (game, guest, rules, present_until) VALUES (?, ?, ?, ?)";
    change(db, enqueue, (own.id.as_str(), guest, rules, present_until.0)).map(|_| Pairing::Hosting)
}

fn other_host(db: &Connection, seeker: &Seeker) -> rusqlite::Result<Option<Id>> {
    let sql =
        "SELECT game FROM queue WHERE rules = ? AND present_until > ? AND guest <> ? ORDER BY serial LIMIT 1";
    Ok(first(db, sql, (&seeker.rules, seeker.now.0, seeker.guest.0), id)?.flatten())
}

fn dequeue(db: &Connection, game: Id) -> rusqlite::Result<()> {
    change(db, "DELETE FROM queue WHERE game = ?", [game.as_str()]).map(drop)
}

fn change(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<bool> {
    Ok(db.prepare_cached(sql)?.execute(params)? > 0)
}

fn first<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Option<T>> {
    db.prepare_cached(sql)?.query_row(params, read).optional()
}

fn list(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<Listed>> {
    let listed = |row: &Row| Ok(Listed { serial: row.get(0)?, id: text(row, 1)?, document: text(row, 2)? });
    db.prepare_cached(sql)?.query_map(params, listed)?.collect()
}

/// Never fails on a column's contents: a damaged value is that row's problem, not the query's.
fn text(row: &Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

fn id(row: &Row) -> rusqlite::Result<Option<Id>> {
    Ok(text(row, 0)?.parse().ok())
}
