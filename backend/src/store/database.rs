//! What the store asks of a database. It sees rows and documents, and knows no rules.

use async_trait::async_trait;
use tictactoe_shared::Rules;

use super::Result;
use crate::{
    code::Id,
    guest::{GuestId, SecretHash},
    time::Time,
};

/// Each call is atomic, and a write is on disk when it returns.
#[async_trait]
pub trait Database: Send + Sync {
    /// Succeeds if the database takes a write.
    async fn check(&self) -> Result<()>;
    /// Deletes the invites and transfer codes that have expired.
    async fn sweep(&self, now: Time) -> Result<()>;
    /// Finishes what is under way, and lets go of the database.
    async fn close(&self);

    async fn insert_guest(&self, token: SecretHash) -> Result<()>;
    async fn guest(&self, token: SecretHash) -> Result<Option<GuestRow>>;
    /// Replaces any earlier code of the guest's.
    async fn insert_transfer(&self, guest: GuestId, code: SecretHash, expires_at: Time) -> Result<()>;
    /// Uses up a live code, making `token` stand for its guest too. False if there is none.
    async fn redeem_transfer(&self, code: SecretHash, token: SecretHash, now: Time) -> Result<bool>;

    /// False if the id is taken.
    async fn insert_game(&self, game: GameRow) -> Result<bool>;
    /// False, with nothing written, if the version has moved on or the next game's id is taken.
    async fn update_game(&self, update: GameUpdate) -> Result<bool>;
    async fn game(&self, id: Id) -> Result<Option<String>>;
    async fn games_of(&self, guest: GuestId, page: Page, now: Time) -> Result<Vec<Listed>>;

    /// Finds the seeker's own queued game, else another's, else stores and queues `own`.
    async fn pair(&self, seeker: Seeker, own: GameRow, present_until: Time) -> Result<Pairing>;
    /// The game of the host who has waited longest, among those who are still there.
    async fn other_host(&self, seeker: Seeker) -> Result<Option<Id>>;
    async fn dequeue(&self, game: Id) -> Result<()>;
    async fn set_host_present_until(&self, game: Id, until: Time) -> Result<()>;
    /// Leaves out games whose socket has closed: a request elsewhere is no return to those.
    async fn extend_host_presence(&self, guest: GuestId, until: Time) -> Result<()>;

    /// False if the guest already has `most` saves.
    async fn insert_save(&self, save: SaveRow, most: Option<u32>) -> Result<bool>;
    async fn replace_save(&self, save: SaveRow) -> Result<bool>;
    async fn delete_save(&self, guest: GuestId, id: Id) -> Result<bool>;
    async fn save(&self, guest: GuestId, id: Id) -> Result<Option<String>>;
    async fn saves_of(&self, guest: GuestId, page: Page) -> Result<Vec<Listed>>;
}

pub struct GuestRow {
    pub id: GuestId,
    /// Whether they host a game in the quick match queue.
    pub is_queued: bool,
}

pub struct GameRow {
    pub id: Id,
    pub version: u32,
    pub guests: [Option<GuestId>; 2],
    pub expires_at: Option<Time>,
    pub document: String,
}

impl GameRow {
    pub fn guest_numbers(&self) -> [Option<i64>; 2] {
        self.guests.map(|guest| guest.map(|guest| guest.0))
    }
}

pub struct GameUpdate {
    pub from_version: u32,
    /// Only a join or a cancel touches the indexed columns and the queue.
    pub ends_wait: bool,
    pub game: GameRow,
    pub next_game: Option<GameRow>,
}

pub struct SaveRow {
    pub guest: GuestId,
    pub id: Id,
    pub document: String,
}

pub struct Listed {
    /// Grows with each row that is added.
    pub serial: i64,
    pub id: String,
    pub document: String,
}

/// Up to `limit` rows, newest first, whose serials are below `before`.
#[derive(Clone, Copy)]
pub struct Page {
    pub before: i64,
    pub limit: u32,
}

impl Page {
    /// The extra row shows whether there is a next page.
    pub(super) fn with_one_more(self) -> Self {
        Self { limit: self.limit + 1, ..self }
    }
}

/// A guest who is looking for a quick match.
pub struct Seeker {
    pub guest: GuestId,
    /// Equal for equal rules.
    pub rules: String,
    pub now: Time,
}

impl Seeker {
    pub fn new(guest: GuestId, rules: Rules) -> Self {
        Self { guest, rules: serde_json::json!(rules).to_string(), now: Time::now() }
    }
}

pub enum Pairing {
    Found(Id),
    Hosting,
    IdTaken,
}
