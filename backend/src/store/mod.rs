//! Turns games and saves into versioned JSON documents, and keeps them in a [`Database`].

mod database;
mod location;
mod postgres;
mod sqlite;

use std::path::Path;

use anyhow::Context;
pub use database::{Page, Pairing, Seeker};
pub use location::Location;
pub use postgres::{Cluster, Hint};
use serde::{Deserialize, Serialize};
use tictactoe_shared::{Save, wire::StoredSave};

use self::{
    database::{Database, GameRow, GameUpdate, Listed, SaveRow},
    postgres::Postgres,
    sqlite::Sqlite,
};
use crate::{
    code::Id,
    guest::GuestId,
    hosted::{Change, HostedGame},
    time::Time,
};

const GAME_FORMAT: u32 = 1;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Trying again may work.
    #[error("{0}")]
    Unavailable(String),
    /// One row cannot be read. Others are not affected.
    #[error("{0}")]
    Damaged(String),
}

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    database: Box<dyn Database>,
    cluster: Option<Cluster>,
}

/// Some of a list, and the cursor of the rest.
pub struct Listing<T> {
    pub items: Vec<T>,
    pub next: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct GameDocument<G> {
    format: u32,
    game: G,
}

impl Store {
    /// Opens the database, and brings its schema up to date.
    pub async fn open(location: Location) -> anyhow::Result<Self> {
        Ok(match location {
            Location::File(path) => Self {
                database: Box::new(Sqlite::open(&path).with_context(|| unusable(&path))?),
                cluster: None,
            },
            Location::Postgres(url) => {
                let database = Postgres::open(&url).await.context(UNUSABLE_POSTGRES)?;
                Self { cluster: Some(database.cluster()), database: Box::new(database) }
            }
        })
    }

    /// The link to other nodes, where there can be any.
    pub fn cluster(&self) -> Option<&Cluster> {
        self.cluster.as_ref()
    }

    pub async fn close(&self) {
        if let Some(cluster) = &self.cluster {
            // If this fails, the others notice within seconds anyway.
            let _ = cluster.leave().await;
        }
        self.database.close().await;
    }

    /// For the rows that hold no document.
    pub fn database(&self) -> &dyn Database {
        &*self.database
    }

    /// False if the id is taken.
    pub async fn insert_game(&self, game: &HostedGame) -> Result<bool> {
        self.database.insert_game(game_row(game)?).await
    }

    /// False, with nothing stored, unless the stored game is still `before`.
    pub async fn update_game(&self, before: &HostedGame, change: &Change) -> Result<bool> {
        let update = GameUpdate {
            from_version: before.version(),
            ends_wait: before.expires_at().is_some(),
            game: game_row(&change.game)?,
            next_game: change.next_game.as_ref().map(game_row).transpose()?,
        };
        self.database.update_game(update).await
    }

    pub async fn pair(&self, seeker: Seeker, own: &HostedGame, present_until: Time) -> Result<Pairing> {
        self.database.pair(seeker, game_row(own)?, present_until).await
    }

    pub async fn game(&self, id: Id) -> Result<Option<HostedGame>> {
        self.database.game(id).await?.map(|document| read_game(id.as_str(), &document)).transpose()
    }

    pub async fn games_of(&self, guest: GuestId, page: Page) -> Result<Listing<HostedGame>> {
        let rows = self.database.games_of(guest, page.with_one_more(), Time::now()).await?;
        Ok(listing(rows, page, |row| read_game(&row.id, &row.document)))
    }

    /// `None` if the guest already has `most` saves.
    pub async fn insert_save(
        &self,
        guest: GuestId,
        save: Save,
        most: Option<u32>,
    ) -> Result<Option<StoredSave>> {
        let (row, stored) = save_row(guest, Id::random(), save)?;
        Ok(self.database.insert_save(row, most).await?.then_some(stored))
    }

    /// `None` if the guest has no such save.
    pub async fn replace_save(&self, guest: GuestId, id: Id, save: Save) -> Result<Option<StoredSave>> {
        let (row, stored) = save_row(guest, id, save)?;
        Ok(self.database.replace_save(row).await?.then_some(stored))
    }

    pub async fn save(&self, guest: GuestId, id: Id) -> Result<Option<StoredSave>> {
        self.database.save(guest, id).await?.map(|document| read_save(id.as_str(), &document)).transpose()
    }

    pub async fn saves_of(&self, guest: GuestId, page: Page) -> Result<Listing<StoredSave>> {
        let rows = self.database.saves_of(guest, page.with_one_more()).await?;
        Ok(listing(rows, page, |row| read_save(&row.id, &row.document)))
    }
}

pub fn back_up(from: &Path, to: &Path) -> anyhow::Result<()> {
    let source = sqlite::open_to_read(from).with_context(|| unusable(from))?;
    sqlite::back_up(&source, to).with_context(|| format!("cannot write {to:?}"))
}

/// Gives the number of rows copied, by table.
pub async fn copy(from: &Path, to_url: &str) -> anyhow::Result<Vec<(&'static str, u64)>> {
    let mut source = sqlite::open_to_read(from).with_context(|| unusable(from))?;
    let target = Postgres::open(to_url).await.context(UNUSABLE_POSTGRES)?;
    target.import(&mut source).await.context("nothing was copied to PostgreSQL")
}

const UNUSABLE_POSTGRES: &str = "cannot use the PostgreSQL database";

fn unusable(path: &Path) -> String {
    format!("cannot use the database {path:?}")
}

fn too_new(found: usize, known: usize) -> String {
    format!("it is from a newer version of tictactoe (schema {found}; this one knows up to {known})")
}

fn damaged(kind: &str, id: &str, cause: impl std::fmt::Display) -> StoreError {
    StoreError::Damaged(format!("{kind} {id} is damaged: {cause}"))
}

fn game_row(game: &HostedGame) -> Result<GameRow> {
    let document = serde_json::to_string(&GameDocument { format: GAME_FORMAT, game });
    Ok(GameRow {
        id: game.id(),
        version: game.version(),
        guests: game.guests(),
        expires_at: game.expires_at(),
        document: document.map_err(|cause| damaged("game", game.id().as_str(), cause))?,
    })
}

fn read_game(id: &str, document: &str) -> Result<HostedGame> {
    match serde_json::from_str::<GameDocument<HostedGame>>(document) {
        Ok(GameDocument { format: GAME_FORMAT, game }) if game.id().as_str() == id => Ok(game),
        Ok(_) => Err(damaged("game", id, "it has an unknown format or another game's id")),
        Err(cause) => Err(damaged("game", id, cause)),
    }
}

fn save_row(guest: GuestId, id: Id, save: Save) -> Result<(SaveRow, StoredSave)> {
    let stored = StoredSave { id: id.into(), updated_at: Time::now().to_string(), save };
    let document = serde_json::to_string(&stored).map_err(|cause| damaged("save", &stored.id, cause))?;
    Ok((SaveRow { guest, id, document }, stored))
}

fn read_save(id: &str, document: &str) -> Result<StoredSave> {
    serde_json::from_str(document).map_err(|cause| damaged("save", id, cause))
}

/// A damaged row is logged and left out, so that it does not hide the rest.
fn listing<T>(mut rows: Vec<Listed>, page: Page, read: impl Fn(&Listed) -> Result<T>) -> Listing<T> {
    let has_more = rows.len() > page.limit as usize;
    rows.truncate(page.limit as usize);
    let read = |row| {
        read(row).inspect_err(|cause| tracing::error!(cause = cause.to_string(), "a row was skipped")).ok()
    };
    Listing {
        items: rows.iter().filter_map(read).collect(),
        next: rows.last().filter(|_| has_more).map(|row| row.serial),
    }
}
