//! The quick match queue: who hosts a game by which rules, and until when they count as there.
//!
//! Changing a game does not touch the queue. So a row may outlast its game's wait, and then it is skipped.

use tictactoe_shared::Rules;

use crate::{
    game::{HostedGame, announcement_of, insert_statement},
    id::{GuestId, Id},
    store::{Result, Store, Transaction, statement},
    time::Time,
};

/// The `present_until` of a host who has said that they are leaving. One who has only disconnected has 0.
const STEPPED_AWAY: Time = Time(-1);

/// A guest's request for a quick match.
#[derive(Clone, Copy)]
pub struct MatchRequest {
    pub guest: GuestId,
    pub rules: Rules,
    pub now: Time,
}

impl MatchRequest {
    /// Equal rules give equal text.
    fn rules_text(self) -> String {
        serde_json::json!(self.rules).to_string()
    }
}

/// The games in the queue that have the requested rules.
pub struct QueuedGames {
    /// The guest's own game, which may have stopped waiting.
    pub own: Option<Id>,
    /// The game of the host who has waited longest, among the others who are still there.
    pub other: Option<Id>,
}

/// The condition that a queue row's game still has a free seat.
macro_rules! game_is_waiting {
    () => {
        "EXISTS (SELECT 1 FROM games WHERE id = queue.game AND stage = 'waiting')"
    };
}

/// Selects the games that guest `?1` could join, by the rules `?2` and at the time `?3`.
macro_rules! games_to_join {
    () => {
        concat!(
            "SELECT game FROM queue WHERE guest <> ?1 AND rules = ?2 AND present_until > ?3 AND ",
            game_is_waiting!()
        )
    };
}

impl Store {
    pub async fn queued_games(&self, request: MatchRequest) -> Result<QueuedGames> {
        let sql = concat!(
            "SELECT (SELECT game FROM queue WHERE guest = ?1 AND rules = ?2) AS own, (",
            games_to_join!(),
            " ORDER BY serial LIMIT 1) AS other"
        );
        let rows = self.read(statement!(sql, request.guest, request.rules_text(), request.now)).await?;
        Ok(rows.one(|row| Ok(QueuedGames { own: row.take("own")?, other: row.take("other")? }))?)
    }

    /// Stores and queues the guest's game. Gives false, with nothing stored, if its id is taken or
    /// [`Self::queued_games`] would now find a game.
    pub async fn enqueue(
        &self,
        request: MatchRequest,
        game: &HostedGame,
        present_until: Time,
    ) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO queue (guest, rules, game, present_until) SELECT ?1, ?2, ?4, ?5 WHERE NOT EXISTS (",
            games_to_join!(),
            ") ON CONFLICT DO NOTHING"
        );
        let rules = request.rules_text();
        let enqueue = statement!(sql, request.guest, rules.clone(), request.now, game.id(), present_until);
        let transaction = Transaction::of(enqueue).then(insert_statement(game)?);
        self.commit(transaction.locking(rules).announcing(announcement_of(game))).await
    }

    pub async fn dequeue(&self, game: Id) -> Result<()> {
        self.write(statement!("DELETE FROM queue WHERE game = ?1", game)).await.map(drop)
    }

    pub async fn dequeue_games_that_stopped_waiting(&self) -> Result<()> {
        self.write(statement!(concat!("DELETE FROM queue WHERE NOT ", game_is_waiting!()))).await.map(drop)
    }

    pub async fn set_host_present_until(&self, game: Id, until: Time) -> Result<()> {
        self.write(statement!("UPDATE queue SET present_until = ?2 WHERE game = ?1", game, until))
            .await
            .map(drop)
    }

    /// The same, unless the host has stepped away.
    pub async fn update_host_presence(&self, game: Id, until: Time) -> Result<()> {
        let sql = "UPDATE queue SET present_until = ?2 WHERE game = ?1 AND present_until <> ?3";
        self.write(statement!(sql, game, until, STEPPED_AWAY)).await.map(drop)
    }

    pub async fn mark_host_stepped_away(&self, guest: GuestId) -> Result<()> {
        let sql = "UPDATE queue SET present_until = ?2 WHERE guest = ?1";
        self.write(statement!(sql, guest, STEPPED_AWAY)).await.map(drop)
    }

    /// Leaves out games that the host has left, since a request elsewhere is no return to those.
    pub async fn extend_host_presence(&self, guest: GuestId, until: Time) -> Result<()> {
        let sql = "UPDATE queue SET present_until = ?2 WHERE guest = ?1 AND present_until > 0";
        self.write(statement!(sql, guest, until)).await.map(drop)
    }
}
