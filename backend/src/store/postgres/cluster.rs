//! What nodes tell each other through PostgreSQL: that a game has changed, and who is connected.

use std::{convert::Infallible, future::poll_fn, time::Duration};

use tokio::time::{sleep, timeout};
use tokio_postgres::AsyncMessage;

use super::connect::{Connector, TIMEOUT, too_slow};
use crate::{
    code::Id,
    store::{Result, StoreError},
};

const PROBE_EVERY: Duration = Duration::from_secs(3);
const RECONNECT_AFTER: Duration = Duration::from_millis(500);

/// A reason to read again. It says nothing that the database does not.
pub enum Hint {
    /// The game has reached this version or, without one, its presence has changed.
    Game(Id, Option<u32>),
    /// The link is new, so any hint may have been missed.
    Everything,
    /// The link is down. This repeats for as long as it is.
    Outage,
}

/// This node's place among the others.
pub struct Cluster {
    connector: Connector,
    node: i64,
}

impl Cluster {
    pub(super) fn new(connector: Connector) -> Self {
        Self { connector, node: rand::random() }
    }

    /// Passes on hints for ever, reconnecting whenever the link is lost.
    pub async fn listen(&self, on_hint: impl Fn(Hint)) -> Infallible {
        let mut last_cause = String::new();
        loop {
            let Err(cause) = self.listen_once(&on_hint).await;
            on_hint(Hint::Outage);
            let cause = cause.to_string();
            if cause != last_cause {
                tracing::warn!(cause, "lost the link to PostgreSQL; reconnecting");
            }
            last_cause = cause;
            sleep(RECONNECT_AFTER).await;
        }
    }

    async fn listen_once(&self, on_hint: &impl Fn(Hint)) -> Result<Infallible> {
        let connecting = self.connector.config.connect(self.connector.tls.clone());
        let (client, mut connection) = timeout(TIMEOUT, connecting).await.map_err(|_| too_slow())??;
        let receive = async {
            while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(notification) = message?
                    && let Some((id, version)) = notification.payload().split_once(' ')
                    && let Ok(id) = id.parse()
                {
                    on_hint(Hint::Game(id, version.parse().ok()));
                }
            }
            Err(StoreError::Unavailable("the connection closed".to_owned()))
        };
        let run = async |sql| -> Result<()> {
            Ok(timeout(TIMEOUT, client.batch_execute(sql)).await.map_err(|_| too_slow())??)
        };
        // A link that died silently looks idle, so only a probe can tell.
        let probe = async {
            run("LISTEN tictactoe").await?;
            tracing::info!("linked to PostgreSQL");
            on_hint(Hint::Everything);
            loop {
                sleep(PROBE_EVERY).await;
                run("SELECT 1").await?;
            }
        };
        tokio::select! {
            failure = receive => failure,
            failure = probe => failure,
        }
    }

    /// Says that this node lives, and clears away the presence of any that has been silent for 10 s.
    ///
    /// True if the others did not know of this node, so that it must tell them its presence again.
    pub async fn beat(&self) -> Result<bool> {
        let is_known = self
            .connector
            .any("UPDATE nodes SET seen_at = now() WHERE id = $1 RETURNING id", &[&self.node])
            .await?;
        if !is_known {
            self.connector.query("INSERT INTO nodes VALUES ($1, now())", &[&self.node]).await?;
        }
        self.forget_nodes(None).await.map(|()| !is_known)
    }

    pub async fn leave(&self) -> Result<()> {
        self.forget_nodes(Some(self.node)).await
    }

    async fn forget_nodes(&self, also: Option<i64>) -> Result<()> {
        let sql = "WITH gone AS (DELETE FROM nodes WHERE seen_at < now() - interval '10 s' OR id = $1 RETURNING id),
                        emptied AS (DELETE FROM presence WHERE node IN (SELECT id FROM gone) RETURNING game)
                   SELECT pg_notify('tictactoe', game || ' presence') FROM emptied";
        self.connector.query(sql, &[&also]).await.map(drop)
    }

    /// Tells the others how many sockets of player 1, player 2 and watchers this node has on a game.
    pub async fn share_presence(&self, game: Id, sockets: [u32; 3]) -> Result<()> {
        let sql = "WITH emptied AS (DELETE FROM presence WHERE game = $1 AND node = $2 AND $6),
                        counted AS (INSERT INTO presence SELECT $1, $2, $3, $4, $5 WHERE NOT $6
                                    ON CONFLICT (game, node) DO UPDATE SET player_1 = $3, player_2 = $4, watchers = $5)
                   SELECT pg_notify('tictactoe', $1 || ' presence')";
        let [one, two, watchers] = sockets.map(i64::from);
        self.connector
            .query(sql, &[&game.as_str(), &self.node, &one, &two, &watchers, &(sockets == [0; 3])])
            .await
            .map(drop)
    }

    pub async fn presence_elsewhere(&self, game: Id) -> Result<[u32; 3]> {
        let sql = "SELECT player_1, player_2, watchers FROM presence WHERE game = $1 AND node <> $2";
        let mut totals = [0u32; 3];
        for row in self.connector.query(sql, &[&game.as_str(), &self.node]).await? {
            for (column, total) in totals.iter_mut().enumerate() {
                *total = total.saturating_add(row.try_get::<_, i64>(column)?.try_into().unwrap_or_default());
            }
        }
        Ok(totals)
    }
}
