//! PostgreSQL, which any number of nodes can share.

mod cluster;
mod connect;
mod import;
mod session;

use anyhow::ensure;
use async_trait::async_trait;
pub use cluster::{Cluster, Hint};
use tokio_postgres::Row;

use self::{connect::Connector, session::Session};
use super::{Result, database::*};
use crate::{
    code::Id,
    guest::{GuestId, SecretHash},
    time::Time,
};

/// `schema_version` counts how many of these have run. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

const OTHER_HOST: &str =
    "SELECT game FROM queue WHERE rules = $1 AND present_until > $2 AND guest <> $3 ORDER BY serial LIMIT 1";

pub struct Postgres(Connector);

impl Postgres {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let connector = Connector::new(url)?;
        let encoding = text(&connector.query("SHOW server_encoding", &[]).await?)?.unwrap_or_default();
        // `SQL_ASCII` keeps whatever bytes it is given.
        ensure!(
            matches!(encoding.as_str(), "UTF8" | "SQL_ASCII"),
            "its encoding is {encoding}, but names need UTF8; create it with `createdb --encoding UTF8 --template template0`"
        );
        // Nodes that start together take turns, and all but the first find nothing to do.
        let mut db = connector.exclusively("schema").await?;
        db.query("CREATE TABLE IF NOT EXISTS schema_version (version integer NOT NULL)", &[]).await?;
        let found: i32 =
            db.query("SELECT coalesce(max(version), 0) FROM schema_version", &[]).await?[0].try_get(0)?;
        let found = usize::try_from(found).unwrap_or(usize::MAX);
        ensure!(found <= MIGRATIONS.len(), super::too_new(found, MIGRATIONS.len()));
        for (version, migration) in (1i32..).zip(MIGRATIONS).skip(found) {
            db.unhurried().await?.batch_execute(migration).await?;
            db.query("INSERT INTO schema_version VALUES ($1)", &[&version]).await?;
        }
        db.commit().await?;
        Ok(Self(connector))
    }

    /// Joins the other nodes.
    pub fn cluster(&self) -> Cluster {
        Cluster::new(self.0.clone())
    }
}

#[async_trait]
impl Database for Postgres {
    async fn check(&self) -> Result<()> {
        self.0.query("UPDATE health SET checks = checks + 1", &[]).await.map(drop)
    }

    async fn sweep(&self, now: Time) -> Result<()> {
        let sql = "WITH invites AS (DELETE FROM games WHERE expires_at <= $1 RETURNING id),
                        codes AS (DELETE FROM transfers WHERE expires_at <= $1)
                   DELETE FROM queue WHERE game IN (SELECT id FROM invites)";
        self.0.query(sql, &[&now.0]).await.map(drop)
    }

    async fn close(&self) {
        self.0.close();
    }

    async fn insert_guest(&self, token: SecretHash) -> Result<()> {
        self.0.query("INSERT INTO guests (token_hash) VALUES ($1)", &[&token.bytes()]).await.map(drop)
    }

    async fn guest(&self, token: SecretHash) -> Result<Option<GuestRow>> {
        let sql = "SELECT coalesce(stands_for, id), EXISTS (SELECT FROM queue WHERE guest = coalesce(stands_for, id))
                   FROM guests WHERE token_hash = $1";
        let guest = |row: &Row| Ok(GuestRow { id: GuestId(row.try_get(0)?), is_queued: row.try_get(1)? });
        self.0.query(sql, &[&token.bytes()]).await?.first().map(guest).transpose()
    }

    async fn insert_transfer(&self, guest: GuestId, code: SecretHash, expires_at: Time) -> Result<()> {
        let sql = "INSERT INTO transfers VALUES ($1, $2, $3) ON CONFLICT (guest) DO UPDATE SET code_hash = $2, expires_at = $3";
        self.0.query(sql, &[&guest.0, &code.bytes(), &expires_at.0]).await.map(drop)
    }

    async fn redeem_transfer(&self, code: SecretHash, token: SecretHash, now: Time) -> Result<bool> {
        let sql =
            "WITH used AS (DELETE FROM transfers WHERE code_hash = $1 AND expires_at > $2 RETURNING guest)
                   INSERT INTO guests (token_hash, stands_for) SELECT $3, guest FROM used RETURNING id";
        self.0.any(sql, &[&code.bytes(), &now.0, &token.bytes()]).await
    }

    async fn insert_game(&self, game: GameRow) -> Result<bool> {
        insert_game(&mut self.0.session().await?, &game).await
    }

    async fn update_game(&self, update: GameUpdate) -> Result<bool> {
        let Some(next) = &update.next_game else {
            return update_game(&mut self.0.session().await?, &update).await;
        };
        let mut db = self.0.exclusively(update.game.id.as_str()).await?;
        if !update_game(&mut db, &update).await? || !insert_game(&mut db, next).await? {
            return Ok(false);
        }
        db.commit().await.map(|()| true)
    }

    async fn game(&self, id: Id) -> Result<Option<String>> {
        text(&self.0.query("SELECT document FROM games WHERE id = $1", &[&id.as_str()]).await?)
    }

    async fn games_of(&self, guest: GuestId, page: Page, now: Time) -> Result<Vec<Listed>> {
        let sql = "(SELECT serial, id, document FROM games
                    WHERE guest_1 = $1 AND serial < $2 AND (expires_at IS NULL OR expires_at > $4) ORDER BY serial DESC LIMIT $3)
                   UNION ALL (SELECT serial, id, document FROM games
                    WHERE guest_2 = $1 AND serial < $2 AND (expires_at IS NULL OR expires_at > $4) ORDER BY serial DESC LIMIT $3)
                   ORDER BY serial DESC LIMIT $3";
        list(&self.0.query(sql, &[&guest.0, &page.before, &i64::from(page.limit), &now.0]).await?)
    }

    async fn pair(&self, seeker: Seeker, own: GameRow, present_until: Time) -> Result<Pairing> {
        let (guest, rules) = (seeker.guest.0, &seeker.rules);
        let mut db = self.0.exclusively(rules).await?;
        let renew = "UPDATE queue SET present_until = $1 WHERE guest = $2 AND rules = $3 RETURNING game";
        let mut found = db.query(renew, &[&present_until.0, &guest, rules]).await?;
        if found.is_empty() {
            found = db.query(OTHER_HOST, &[rules, &seeker.now.0, &guest]).await?;
        }
        let pairing = if let Some(id) = id(&found)? {
            Pairing::Found(id)
        } else if insert_game(&mut db, &own).await? {
            let enqueue = "INSERT INTO queue (game, guest, rules, present_until) VALUES ($1, $2, $3, $4)";
            db.query(enqueue, &[&own.id.as_str(), &guest, rules, &present_until.0]).await?;
            Pairing::Hosting
        } else {
            Pairing::IdTaken
        };
        db.commit().await.map(|()| pairing)
    }

    async fn other_host(&self, seeker: Seeker) -> Result<Option<Id>> {
        id(&self.0.query(OTHER_HOST, &[&seeker.rules, &seeker.now.0, &seeker.guest.0]).await?)
    }

    async fn dequeue(&self, game: Id) -> Result<()> {
        self.0.query("DELETE FROM queue WHERE game = $1", &[&game.as_str()]).await.map(drop)
    }

    async fn set_host_present_until(&self, game: Id, until: Time) -> Result<()> {
        self.0
            .query("UPDATE queue SET present_until = $1 WHERE game = $2", &[&until.0, &game.as_str()])
            .await
            .map(drop)
    }

    async fn extend_host_presence(&self, guest: GuestId, until: Time) -> Result<()> {
        let sql = "UPDATE queue SET present_until = $1 WHERE guest = $2 AND present_until > 0";
        self.0.query(sql, &[&until.0, &guest.0]).await.map(drop)
    }

    async fn insert_save(&self, save: SaveRow, most: Option<u32>) -> Result<bool> {
        let sql = "INSERT INTO saves (guest, id, document) SELECT $1, $2, $3
                   WHERE $4::bigint IS NULL OR (SELECT count(*) FROM saves WHERE guest = $1) < $4 RETURNING id";
        let mut db = self.0.exclusively(&format!("saves of {}", save.guest.0)).await?;
        let is_stored =
            db.any(sql, &[&save.guest.0, &save.id.as_str(), &save.document, &most.map(i64::from)]).await?;
        db.commit().await.map(|()| is_stored)
    }

    async fn replace_save(&self, save: SaveRow) -> Result<bool> {
        let sql = "UPDATE saves SET document = $1 WHERE guest = $2 AND id = $3 RETURNING id";
        self.0.any(sql, &[&save.document, &save.guest.0, &save.id.as_str()]).await
    }

    async fn delete_save(&self, guest: GuestId, id: Id) -> Result<bool> {
        self.0
            .any("DELETE FROM saves WHERE guest = $1 AND id = $2 RETURNING id", &[&guest.0, &id.as_str()])
            .await
    }

    async fn save(&self, guest: GuestId, id: Id) -> Result<Option<String>> {
        text(
            &self
                .0
                .query("SELECT document FROM saves WHERE guest = $1 AND id = $2", &[&guest.0, &id.as_str()])
                .await?,
        )
    }

    async fn saves_of(&self, guest: GuestId, page: Page) -> Result<Vec<Listed>> {
        let sql = "SELECT serial, id, document FROM saves WHERE guest = $1 AND serial < $2 ORDER BY serial DESC LIMIT $3";
        list(&self.0.query(sql, &[&guest.0, &page.before, &i64::from(page.limit)]).await?)
    }
}

async fn insert_game(db: &mut Session, game: &GameRow) -> Result<bool> {
    let sql = "INSERT INTO games (id, version, guest_1, guest_2, expires_at, document) VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT (id) DO NOTHING RETURNING id";
    let ([one, two], expires_at) = (game.guest_numbers(), game.expires_at.map(|time| time.0));
    db.any(sql, &[&game.id.as_str(), &i64::from(game.version), &one, &two, &expires_at, &game.document]).await
}

/// The hint is part of the commit, so no crash can come between the two.
async fn update_game(db: &mut Session, GameUpdate { from_version, game, .. }: &GameUpdate) -> Result<bool> {
    let sql = "WITH changed AS (
                   UPDATE games SET version = $3, guest_1 = $4, guest_2 = $5, expires_at = NULL, document = $6
                   WHERE id = $1 AND version = $2 RETURNING id, version
               ), dequeued AS (DELETE FROM queue WHERE game IN (SELECT id FROM changed))
               SELECT pg_notify('tictactoe', id || ' ' || version) FROM changed";
    let ([one, two], [from, to]) = (game.guest_numbers(), [*from_version, game.version].map(i64::from));
    db.any(sql, &[&game.id.as_str(), &from, &to, &one, &two, &game.document]).await
}

fn text(rows: &[Row]) -> Result<Option<String>> {
    Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
}

fn id(rows: &[Row]) -> Result<Option<Id>> {
    Ok(text(rows)?.and_then(|text| text.parse().ok()))
}

fn list(rows: &[Row]) -> Result<Vec<Listed>> {
    rows.iter()
        .map(|row| Ok(Listed { serial: row.try_get(0)?, id: row.try_get(1)?, document: row.try_get(2)? }))
        .collect()
}
