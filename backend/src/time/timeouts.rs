//! How long the server waits for things.

use std::time::Duration;

/// The binary always runs with the defaults. A test shortens the waits that it would otherwise sit through.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// How long a request's headers may take, which is also how long an idle connection stays open.
    pub request_headers: Duration,
    /// The same for a trusted proxy. It must be the one to close, or its next request may be lost, and some load
    /// balancers keep a connection for 600 s.
    pub idle_proxy: Duration,
    /// How long a request's body may take.
    pub request_body: Duration,
    /// How long a long poll waits for a change. Proxies start to give up after 30 s.
    pub long_poll: Duration,
    /// How long a player still counts as online after their long poll is answered.
    pub poll_linger: Duration,

    /// How often a socket is pinged, which keeps proxies from closing an idle one.
    pub socket_ping: Duration,
    /// How long pings may go unanswered before a socket is closed.
    pub socket_silence: Duration,
    /// How long a write to a socket may wait for the peer to read.
    pub socket_write: Duration,
    /// How long changes of presence are batched for a topic with many subscribers.
    pub presence_batching: Duration,
    /// How long changes are batched after guests' lists of open games have been brought up to date.
    pub open_games_batching: Duration,
    /// How long a guest's own socket stays open without `auth`.
    pub guest_auth: Duration,

    /// How often a node looks for deadlines that have passed.
    pub tick: Duration,
    /// How often a node confirms that games can be played.
    pub clock_heartbeat: Duration,
    /// A longer gap between two such heartbeats is an outage.
    pub outage_threshold: Duration,
    /// How long everyone's time stands still after an outage, and the least that a failed move leaves its player.
    pub outage_grace: Duration,

    /// How long a request or an open socket makes a program present. It is longer than a long poll.
    pub presence: Duration,
    /// How long a client's own report makes its person present.
    pub reported_presence: Duration,
    /// How long a request for a rematch outlives its asker's presence.
    pub rematch_grace: Duration,
    /// How long a guest waits for those ahead of them to be paired.
    pub pairing_wait: Duration,

    /// How long a call to PostgreSQL may take. A link that died silently would otherwise hold it for minutes.
    pub postgres_call: Duration,
    /// How long PostgreSQL itself lets a statement run. It is shorter than a call, since hanging up does not
    /// end a statement that waits for a lock.
    pub postgres_statement: Duration,
    /// How long to pause before trying PostgreSQL again.
    pub postgres_retry: Duration,
    /// How often a node tells the others that it lives, and tests its link to them.
    pub node_heartbeat: Duration,
    /// How often a node looks whether another has upgraded the database.
    pub schema_check: Duration,
    /// How long a node may be silent before its sockets stop counting as present.
    pub node_silence: Duration,

    /// How often expired rows are deleted, deleted games are noticed, and spare memory is given back.
    pub cleanup: Duration,
    /// How often `--keep-days` is applied.
    pub pruning: Duration,
    /// How long requests and sockets get to finish when the server stops, and then the database.
    pub shutdown_grace: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            request_headers: Duration::from_secs(15),
            idle_proxy: Duration::from_secs(620),
            request_body: Duration::from_secs(15),
            long_poll: Duration::from_secs(25),
            poll_linger: Duration::from_secs(3),
            socket_ping: Duration::from_secs(10),
            socket_silence: Duration::from_secs(20),
            socket_write: Duration::from_secs(10),
            presence_batching: Duration::from_secs(1),
            open_games_batching: Duration::from_millis(100),
            guest_auth: Duration::from_secs(10),
            tick: Duration::from_millis(250),
            clock_heartbeat: Duration::from_millis(500),
            outage_threshold: Duration::from_secs(2),
            outage_grace: Duration::from_secs(10),
            presence: Duration::from_secs(30),
            reported_presence: Duration::from_secs(10),
            rematch_grace: Duration::from_secs(2),
            pairing_wait: Duration::from_secs(5),
            postgres_call: Duration::from_secs(5),
            postgres_statement: Duration::from_secs(4),
            postgres_retry: Duration::from_millis(500),
            node_heartbeat: Duration::from_secs(3),
            schema_check: Duration::from_millis(500),
            node_silence: Duration::from_secs(10),
            cleanup: Duration::from_secs(10),
            pruning: Duration::from_hours(1),
            shutdown_grace: Duration::from_secs(2),
        }
    }
}
