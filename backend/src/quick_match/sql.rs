//! The quick match queue: who hosts a game by which rules, in order of arrival.
//!
//! Changing a game does not touch the queue. So a row may outlast its game's wait, and then it is skipped.

use tictactoe_shared::Rules;

use crate::{
    game::{HostedGame, announcement_of, insert_statement},
    id::{GuestId, Id},
    presence::is_present,
    store::{Result, Statement, Store, Transaction, statement},
    time::Moment,
};

const MAX_LISTED_RULES: u32 = 20;

/// A guest's request for a quick match.
#[derive(Clone, Copy)]
pub struct MatchRequest {
    pub guest: GuestId,
    pub rules: Rules,
    pub now: Moment,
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
    /// The game of the host who has waited longest, among the others who are present.
    pub other: Option<Id>,
}

/// The condition that a queue row's game still has a free seat.
macro_rules! game_is_waiting {
    () => {
        "EXISTS (SELECT 1 FROM games WHERE id = queue.game AND stage = 'waiting')"
    };
}

/// The rows that guest `?1` could join, at play time `?2` and after `?3` outages.
///
/// `CROSS` has SQLite start from those who are present, since the queue keeps the others for days.
macro_rules! from_joinable_rows {
    () => {
        concat!(
            " FROM presence CROSS JOIN queue WHERE game = topic AND queue.guest = presence.guest AND ",
            is_present!("?2", "?3"),
            " AND queue.guest <> ?1 AND ",
            game_is_waiting!()
        )
    };
}

impl Store {
    pub async fn queued_games(&self, request: MatchRequest) -> Result<QueuedGames> {
        let sql = concat!(
            "SELECT (SELECT game FROM queue WHERE guest = ?1 AND rules = ?4) AS own, (SELECT game",
            from_joinable_rows!(),
            " AND rules = ?4 ORDER BY serial LIMIT 1) AS other"
        );
        let MatchRequest { guest, now, .. } = request;
        let rows =
            self.read(statement!(sql, guest, now.play_time(), now.outages, request.rules_text())).await?;
        Ok(rows.one(|row| Ok(QueuedGames { own: row.take("own")?, other: row.take("other")? }))?)
    }

    /// The rules of the games that the guest could join, the longest wait first.
    pub async fn queued_rules(&self, guest: Option<GuestId>, now: Moment) -> Result<Vec<Rules>> {
        let sql =
            concat!("SELECT rules", from_joinable_rows!(), " GROUP BY rules ORDER BY min(serial) LIMIT ?4");
        // Guests are numbered from 1.
        let query =
            statement!(sql, guest.unwrap_or(GuestId(0)), now.play_time(), now.outages, MAX_LISTED_RULES);
        let texts = self.read(query).await?.all(|row| row.take::<String>("rules"))?;
        Ok(texts.iter().filter_map(|text| serde_json::from_str(text).ok()).collect())
    }

    pub async fn queued_games_of(&self, guest: GuestId) -> Result<Vec<Id>> {
        self.read_ids(statement!("SELECT game AS id FROM queue WHERE guest = ?1", guest)).await
    }

    /// Stores and queues the guest's game, with their `lease`. Gives false, with nothing stored, if its id is taken
    /// or [`Self::queued_games`] would now find a game.
    pub async fn enqueue(&self, request: MatchRequest, game: &HostedGame, lease: Statement) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO queue (guest, rules, game) SELECT ?1, ?4, ?5 WHERE NOT EXISTS (SELECT 1",
            from_joinable_rows!(),
            " AND rules = ?4) ON CONFLICT DO NOTHING"
        );
        let (MatchRequest { guest, now, .. }, rules) = (request, request.rules_text());
        let enqueue = statement!(sql, guest, now.play_time(), now.outages, rules.clone(), game.id());
        let transaction = Transaction::of(enqueue).then(insert_statement(game)?).then(lease);
        self.commit(transaction.locking(rules).announcing(announcement_of(game))).await
    }

    /// The host's lease goes too, so that later pairings need not pass over it.
    pub async fn dequeue(&self, game: Id) -> Result<()> {
        let deletions = ["DELETE FROM queue WHERE game = ?1", "DELETE FROM presence WHERE topic = ?1"];
        self.commit(Transaction::unconditional(deletions.map(|sql| statement!(sql, game)).into()))
            .await
            .map(drop)
    }

    pub async fn dequeue_games_that_stopped_waiting(&self) -> Result<()> {
        self.write(statement!(concat!("DELETE FROM queue WHERE NOT ", game_is_waiting!()))).await.map(drop)
    }
}
