//! What nodes share through PostgreSQL: that a topic has changed, who follows it, and who has signed out.

use std::{
    convert::Infallible,
    future::poll_fn,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use tokio::time::sleep;
use tokio_postgres::AsyncMessage;

use super::{
    notification::Notification, open::SELECT_SCHEMA_VERSION, pool::Pool,
    pooled_connection::connection_closed, timeout::with_timeout,
};
use crate::{
    store::{error::Result, statement::statement},
    topic::{Audience, Topic},
};

/// The channel that every node listens to.
pub(super) const CHANNEL: &str = "tictactoe";

/// This node's membership among the nodes that share the database.
pub struct Cluster {
    pool: Pool,
    node: i64,
    /// Whether the others have not known of this node at some time since its last heartbeat that succeeded.
    was_unknown: AtomicBool,
}

impl Cluster {
    pub fn join(pool: Pool) -> Self {
        Self { pool, node: rand::random(), was_unknown: AtomicBool::new(false) }
    }

    /// Passes on notifications for ever, reconnecting whenever the connection is lost.
    pub async fn listen(&self, on_notification: &dyn Fn(Notification)) -> Infallible {
        let mut last_cause = String::new();
        loop {
            let Err(cause) = self.listen_once(on_notification).await;
            self.pool.drop_idle_connections();
            let cause = cause.to_string();
            if cause != last_cause {
                tracing::warn!(cause, "lost the link to PostgreSQL; reconnecting");
            }
            last_cause = cause;
            sleep(self.pool.timeouts().postgres_retry).await;
        }
    }

    async fn listen_once(&self, on_notification: &dyn Fn(Notification)) -> Result<Infallible> {
        // No request waits for this, so it has the time to try every host. The pool then uses the one that answered.
        let ((client, mut connection), timeouts) =
            (self.pool.connector().connect().await?, self.pool.timeouts());
        let host = self.pool.connector().preferred();
        let receive = async {
            while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(notification) = message?
                    && let Some(notification) = Notification::from_payload(notification.payload())
                {
                    on_notification(notification);
                }
            }
            Err(connection_closed())
        };
        // A connection that died silently looks idle, so only a probe can tell.
        let probe = async {
            with_timeout(timeouts.postgres_call, client.batch_execute(&format!("LISTEN {CHANNEL}")))
                .await??;
            tracing::info!("linked to PostgreSQL");
            on_notification(Notification::Connected);
            loop {
                sleep(timeouts.node_heartbeat).await;
                with_timeout(timeouts.postgres_call, client.batch_execute("SELECT 1")).await??;
            }
        };
        let error = tokio::select! {
            error = receive => error,
            error = probe => error,
        };
        self.pool.connector().demote(host);
        error
    }

    /// Records that this node is alive, and deletes the audiences of any node that has been silent for too long.
    ///
    /// Gives true if the others did not know of this node, so that it must share its audiences again.
    pub async fn heartbeat(&self) -> Result<bool> {
        let sql = "UPDATE nodes SET seen_at = now() WHERE id = $1 RETURNING id";
        if self.pool.query(sql, &[&self.node]).await?.is_empty() {
            self.was_unknown.store(true, Relaxed);
            self.pool.query("INSERT INTO nodes VALUES ($1, now())", &[&self.node]).await?;
        }
        self.forget_nodes(None).await.map(|()| self.was_unknown.swap(false, Relaxed))
    }

    pub async fn schema_version(&self) -> Result<i32> {
        let rows = self.pool.query(SELECT_SCHEMA_VERSION, &[]).await?;
        Ok(rows.first().map_or(Ok(0), |row| row.try_get(0))?)
    }

    pub async fn leave(&self) -> Result<()> {
        self.forget_nodes(Some(self.node)).await
    }

    async fn forget_nodes(&self, also: Option<i64>) -> Result<()> {
        // Silence is measured by the database's clock, which is the only one that all nodes share.
        let sql = "WITH gone AS (DELETE FROM nodes WHERE seen_at < now() - make_interval(secs => $1) OR id = $2 RETURNING id),
                        emptied AS (DELETE FROM audiences WHERE node IN (SELECT id FROM gone) RETURNING topic)
                   SELECT pg_notify($3, topic || ' audience') FROM emptied";
        self.pool
            .query(sql, &[&self.pool.timeouts().node_silence.as_secs_f64(), &also, &CHANNEL])
            .await
            .map(drop)
    }

    /// Publishes who follows a topic through this node.
    pub async fn share_audience(&self, topic: Topic, here: Audience) -> Result<()> {
        let sql = "WITH emptied AS (DELETE FROM audiences WHERE topic = $1 AND node = $2 AND $6),
                        counted AS (INSERT INTO audiences SELECT $1, $2, $3, $4, $5 WHERE NOT $6
                                    ON CONFLICT (topic, node) DO UPDATE SET player_1 = $3, player_2 = $4, watchers = $5)
                   SELECT pg_notify($7, $1 || ' audience')";
        let ([one, two], watchers) = (here.players.map(i64::from), i64::from(here.watchers));
        let (topic, is_empty) = (topic.to_string(), here == Audience::default());
        self.pool
            .query(sql, &[&topic, &self.node, &one, &two, &watchers, &is_empty, &CHANNEL])
            .await
            .map(drop)
    }

    pub async fn audience_elsewhere(&self, topic: Topic) -> Result<Audience> {
        let sql = "SELECT player_1, player_2, watchers FROM audiences WHERE topic = ?1 AND node <> ?2";
        let audiences = self.pool.read(statement!(sql, topic.to_string(), self.node)).await?.all(|row| {
            let players = [row.take("player_1")?, row.take("player_2")?];
            Ok(Audience { players, watchers: row.take("watchers")? })
        })?;
        Ok(audiences.into_iter().fold(Audience::default(), Audience::plus))
    }
}
