//! Hosted games. Each is one document, beside a few columns that queries need.

use std::sync::LazyLock;

use super::{
    columns::{IndexedColumns, guest_to_move},
    document::{decode_game, encode},
};
use crate::{
    game::model::{GameChange, HostedGame},
    id::{Id, TokenId},
    store::{Announcement, Result, Statement, Store, Transaction, is_signed_in, statement},
    time::Time,
    topic::Topic,
};

const LOOKUP_BATCH_SIZE: usize = 100;

impl Store {
    /// Gives false if the id is taken.
    pub async fn insert_game(&self, game: &HostedGame) -> Result<bool> {
        self.commit(Transaction::of(insert_statement(game)?).announcing(announcement_of(game))).await
    }

    /// Gives false, with nothing stored, if the stored game is no longer `before`, the next game's id is taken,
    /// or the `author` has been signed out. The server's own changes have no author.
    pub async fn update_game(
        &self,
        before: &HostedGame,
        change: &GameChange,
        author: Option<TokenId>,
    ) -> Result<bool> {
        let _timer = self.commit_seconds.start_timer();
        let mut transaction =
            Transaction::of(update(before, &change.game, author)?).announcing(announcement_of(&change.game));
        if let Some(next_game) = &change.next_game {
            transaction = transaction.then(insert_statement(next_game)?);
        }
        self.commit(transaction).await
    }

    pub async fn game(&self, id: Id) -> Result<Option<HostedGame>> {
        let rows = self.read(statement!("SELECT document FROM games WHERE id = ?1", id)).await?;
        let document: Option<String> = rows.optional(|row| row.take("document"))?;
        document.map(|document| decode_game(id.as_str(), &document)).transpose()
    }

    /// Gives false, and deletes nothing, if there is no such game or its tournament has yet to count it.
    pub async fn delete_game(&self, id: Id) -> Result<bool> {
        let sql = "DELETE FROM games
                   WHERE id = ?1 AND (tournament IS NULL OR (stage = 'played' AND awaits IS NULL))";
        self.write(statement!(sql, id)).await
    }

    /// Those of `ids` that are not stored.
    pub async fn missing_games(&self, ids: &[Id]) -> Result<Vec<Id>> {
        static SQL: LazyLock<String> = LazyLock::new(|| {
            let parameters = Vec::from_iter((1..=LOOKUP_BATCH_SIZE).map(|number| format!("?{number}")));
            format!("SELECT id FROM games WHERE id IN ({})", parameters.join(", "))
        });
        let mut missing = Vec::new();
        for batch in ids.chunks(LOOKUP_BATCH_SIZE) {
            let parameters = (0..LOOKUP_BATCH_SIZE).map(|index| batch.get(index).copied().into()).collect();
            let found = self.read_ids(Statement { sql: &SQL, parameters }).await?;
            missing.extend(batch.iter().filter(|id| !found.contains(id)));
        }
        Ok(missing)
    }

    pub async fn delete_expired_invites(&self, now: Time) -> Result<()> {
        self.write(statement!("DELETE FROM games WHERE expires_at <= ?1", now)).await.map(drop)
    }
}

pub fn announcement_of(game: &HostedGame) -> Announcement {
    Announcement::Changed(Topic::Game(game.id()), game.version(), game.guests())
}

pub fn insert_statement(game: &HostedGame) -> Result<Statement> {
    let sql = "INSERT INTO games
                   (id, version, document, mover, tournament,
                    guest_1, guest_2, stage, expires_at, deadline, rematch_asked_of, awaits)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT (id) DO NOTHING";
    let tournament = game.tournament().map(|link| link.id);
    let mut insert =
        statement!(sql, game.id(), game.version(), encode(game)?, guest_to_move(game), tournament);
    insert.parameters.extend(IndexedColumns::of(game).into_values());
    Ok(insert)
}

/// A socket's token was checked long ago. Checking it in the write is exact on every node, and needs no query.
fn update(before: &HostedGame, game: &HostedGame, author: Option<TokenId>) -> Result<Statement> {
    macro_rules! update_sql {
        ($columns:literal) => {
            concat!(
                "UPDATE games SET version = ?3, document = ?4, mover = ?5",
                $columns,
                " WHERE id = ?1 AND version = ?2 AND ",
                is_signed_in!("?6")
            )
        };
    }
    let (document, mover) = (encode(game)?, guest_to_move(game));
    let mut update =
        statement!(update_sql!(""), game.id(), before.version(), game.version(), document, mover, author);
    // SQLite rewrites the index of every column that a statement sets, so those are set only if one changes.
    // A deadline always is, since `hide_deadline_until` may have moved it.
    let indexed = IndexedColumns::of(game);
    if game.deadline().is_some() || indexed != IndexedColumns::of(before) {
        update.sql = update_sql!(
            ", guest_1 = ?7, guest_2 = ?8, stage = ?9, expires_at = ?10, deadline = ?11, rematch_asked_of = ?12,
               awaits = ?13"
        );
        update.parameters.extend(indexed.into_values());
    }
    Ok(update)
}
