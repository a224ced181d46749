//! Hosted games. Each is one document, beside a few columns that queries need.

use serde::{Deserialize, Serialize};

use super::{
    database::Store,
    document::{Document, Upgrade},
    error::{Result, damaged},
    guests::is_signed_in,
    listing::{Listing, Span},
    statement::{Announcement, Statement, Transaction, statement},
};
use crate::{
    code::Id,
    guest::{GuestId, TokenId},
    hosted::{Change, HostedGame},
    json,
    time::Time,
    topic::Topic,
};

/// `G` is a reference when the document is written.
#[derive(Serialize, Deserialize)]
struct GameDocument<G = HostedGame> {
    format: usize,
    game: G,
}

impl Document for GameDocument {
    const UPGRADES: &[Upgrade] = &[];

    fn format(&self) -> usize {
        self.format
    }
}

impl Store {
    /// Gives false if the id is taken.
    pub async fn insert_game(&self, game: &HostedGame) -> Result<bool> {
        self.write(insert(game)?).await
    }

    /// Gives false, with nothing stored, if the stored game is no longer `before`, the next game's id is taken,
    /// or the `author` has been signed out.
    pub async fn update_game(&self, before: &HostedGame, change: &Change, author: TokenId) -> Result<bool> {
        let _timer = self.commit_seconds.start_timer();
        let mut transaction = Transaction::of(update(before, &change.game, author)?)
            .announcing(Announcement::Changed(Topic::Game(before.id()), change.game.version()));
        if let Some(next_game) = &change.next_game {
            transaction = transaction.then(insert(next_game)?);
        }
        self.commit(transaction).await
    }

    pub async fn game(&self, id: Id) -> Result<Option<HostedGame>> {
        let row = self.read(statement!("SELECT document FROM games WHERE id = ?1", id)).await?.first();
        row.map(|[document]| decode(id.as_str(), &document.into_text().unwrap_or_default())).transpose()
    }

    pub async fn games_of(&self, guest: GuestId, span: Span, now: Time) -> Result<Listing<HostedGame>> {
        // Each half is a short scan of an index, so the cost is the same however many games the guest has.
        let sql = "SELECT * FROM (
                       SELECT serial, id, document FROM games
                       WHERE guest_1 = ?1 AND serial < ?2 AND (expires_at IS NULL OR expires_at > ?4)
                       ORDER BY serial DESC LIMIT ?3
                   ) AS as_player_1
                   UNION ALL SELECT * FROM (
                       SELECT serial, id, document FROM games
                       WHERE guest_2 = ?1 AND serial < ?2 AND (expires_at IS NULL OR expires_at > ?4)
                       ORDER BY serial DESC LIMIT ?3
                   ) AS as_player_2
                   ORDER BY serial DESC LIMIT ?3";
        let rows = self.read(statement!(sql, guest, span.before, span.rows_to_fetch(), now)).await?;
        Ok(Listing::new(rows, span, decode))
    }

    pub async fn delete_expired_invites(&self, now: Time) -> Result<()> {
        self.write(statement!("DELETE FROM games WHERE expires_at <= ?1", now)).await.map(drop)
    }
}

pub(super) fn insert(game: &HostedGame) -> Result<Statement> {
    let sql = "INSERT INTO games (id, version, guest_1, guest_2, expires_at, document)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO NOTHING";
    let [one, two] = game.guests();
    Ok(statement!(sql, game.id(), game.version(), one, two, game.expires_at(), encode(game)?))
}

/// A socket's token was checked long ago. Checking it in the write is exact on every node, and needs no query.
fn update(before: &HostedGame, game: &HostedGame, author: TokenId) -> Result<Statement> {
    let (id, document) = (game.id(), encode(game)?);
    // SQLite rewrites the index of every column that a statement sets, so a move sets no indexed one.
    if (before.guests(), before.expires_at()) == (game.guests(), game.expires_at()) {
        let sql = concat!(
            "UPDATE games SET version = ?3, document = ?4 WHERE id = ?1 AND version = ?2 AND ",
            is_signed_in!("?5")
        );
        return Ok(statement!(sql, id, before.version(), game.version(), document, author));
    }
    let sql = concat!(
        "UPDATE games SET version = ?3, document = ?4, guest_1 = ?6, guest_2 = ?7, expires_at = ?8
         WHERE id = ?1 AND version = ?2 AND ",
        is_signed_in!("?5")
    );
    let [one, two] = game.guests();
    Ok(statement!(sql, id, before.version(), game.version(), document, author, one, two, game.expires_at()))
}

fn encode(game: &HostedGame) -> Result<String> {
    json::to_text(&GameDocument { format: <GameDocument>::FORMAT, game })
        .map_err(|cause| damaged("game", game.id().as_str(), cause))
}

fn decode(id: &str, document: &str) -> Result<HostedGame> {
    let game = <GameDocument>::read(document).map_err(|cause| damaged("game", id, cause))?.game;
    if game.id().as_str() != id {
        return Err(damaged("game", id, "it has another game's id"));
    }
    Ok(game)
}
