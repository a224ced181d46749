//! The leases, as every node reads them.

use std::{collections::HashMap, time::Duration};

use super::lease::{Lease, PresenceKey};
use crate::{
    id::{GuestId, Id},
    store::{Announcement, Result, Statement, Store, Transaction, statement},
    time::{Moment, PlayTime, Timeouts},
    topic::Topic,
};

/// Writes of several leases take turns, or else two nodes could each hold a row that the other needs.
const LOCK: &str = "presence";
/// Longer than any rule looks back at a lease that has ended.
const KEPT_AFTER_END: Duration = Duration::from_secs(60);

/// A shorter absence is no break in presence.
const LONGEST_RELOAD: Duration = Duration::from_secs(3);

/// The condition that a row of `presence` holds, given the parameters for play time and the count of outages.
macro_rules! is_present {
    ($now:literal, $outages:literal) => {
        concat!("presence.until > ", $now, " AND presence.outages >= ", $outages)
    };
}
pub(crate) use is_present;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct LeaseWrite {
    pub lease: Lease,
    pub announcement: Option<Announcement>,
}

pub(super) fn lease_statement(key: PresenceKey, lease: Lease) -> Statement {
    let sql = "INSERT INTO presence (topic, guest, until, outages, is_inferred) VALUES (?1, ?2, ?3, ?4, ?5)
               ON CONFLICT (topic, guest) DO UPDATE SET until = ?3, outages = ?4, is_inferred = ?5";
    let mut upsert =
        statement!(sql, key.topic, key.guest, lease.until, lease.outages, u32::from(lease.is_inferred));
    if let Topic::Tournament(_) = key.topic {
        upsert.sql = "INSERT INTO tournament_presence AS old
                          (topic, guest, until, outages, is_inferred, since) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                      ON CONFLICT (topic, guest) DO UPDATE SET until = ?3, outages = ?4, is_inferred = ?5,
                          since = CASE WHEN old.until < ?7 THEN ?6 ELSE old.since END";
        upsert.parameters.extend([lease.given_at, lease.given_at - LONGEST_RELOAD].map(Into::into));
    }
    upsert
}

impl Store {
    pub(super) async fn store_leases(&self, writes: &HashMap<PresenceKey, LeaseWrite>) -> Result<()> {
        let mut transaction = Transaction::unconditional(Vec::new()).locking(LOCK.to_owned());
        for (&key, write) in writes {
            let statement = lease_statement(key, write.lease);
            transaction = match write.announcement {
                Some(announcement) => transaction.then(statement).announcing(announcement),
                None => transaction.follow_up(statement),
            };
        }
        self.commit(transaction).await.map(drop)
    }

    pub(super) async fn leases_at_tournament(&self, id: Id) -> Result<HashMap<GuestId, Lease>> {
        let sql =
            "SELECT guest, since, until, outages, is_inferred FROM tournament_presence WHERE topic = ?1";
        let leases = self.read(statement!(sql, Topic::Tournament(id))).await?.all_undamaged(|row| {
            let (given_at, until, outages) = (row.take("since")?, row.take("until")?, row.take("outages")?);
            Ok((
                row.take("guest")?,
                Lease { given_at, until, outages, is_inferred: row.take("is_inferred")? },
            ))
        })?;
        Ok(HashMap::from_iter(leases))
    }

    /// Whether a tournament's player who is out of time was cut off during that turn, and their opponent too, then
    /// or since the player was last heard from. The computer is cut off when every guest is. A program may only be
    /// thinking, and so never is.
    pub async fn were_both_cut_off(
        &self,
        tournament: Id,
        (player, opponent): (GuestId, Option<GuestId>),
        (turn_began, now): (PlayTime, PlayTime),
        timeouts: &Timeouts,
    ) -> Result<bool> {
        let sql = "SELECT guest FROM tournament_presence AS own
                   WHERE topic = ?1 AND guest = ?2 AND is_inferred = 0 AND (until <= ?5 OR since > ?4) AND NOT EXISTS (
                       SELECT 1 FROM tournament_presence WHERE topic = ?1 AND guest = coalesce(?3, guest)
                       AND (guest = ?3 AND is_inferred = 1 OR until > ?5 AND since <= ?4 AND since <= own.until - ?6))";
        let (topic, lease) = (Topic::Tournament(tournament), timeouts.reported_presence);
        // A page reports every 4 s of its 10, so its silence shows before its lease has ended.
        let silent_until = now + lease * 2 / 5;
        let query =
            statement!(sql, topic, player, opponent, turn_began, silent_until, lease.as_millis() as i64);
        Ok(!self.read(query).await?.is_empty())
    }

    pub(super) async fn renew_leases_in_queue(&self, guest: GuestId, lease: Lease) -> Result<()> {
        let sql = "UPDATE presence SET until = ?2, outages = ?3
                   WHERE guest = ?1 AND is_inferred = 1 AND topic IN (SELECT game FROM queue WHERE guest = ?1)";
        let renewal = Transaction::of(statement!(sql, guest, lease.until, lease.outages));
        self.commit(renewal.locking(LOCK.to_owned())).await.map(drop)
    }

    /// The games whose request for a rematch has outlived its asker's presence: all of them, or `only` that one.
    pub(super) async fn games_with_asker_gone(
        &self,
        only: Option<Id>,
        now: Moment,
        timeouts: &Timeouts,
        limit: u32,
    ) -> Result<Vec<Id>> {
        macro_rules! with_asker_gone {
            ($condition:literal) => {
                concat!(
                    "SELECT id FROM games WHERE rematch_asked_of IS NOT NULL AND ?1 >= coalesce(
                         (SELECT until FROM presence WHERE topic = id AND guest <> rematch_asked_of AND outages >= ?2), ?3)",
                    $condition,
                    " LIMIT ?4"
                )
            };
        }
        // Nobody can be seen during an outage, so whoever has not been since counts as seen at its end.
        let (gone_by, unseen_until) =
            (now.play_time() - timeouts.rematch_grace, now.paused_at + timeouts.presence);
        self.read_ids(match only {
            None => statement!(with_asker_gone!(""), gone_by, now.outages, unseen_until, limit),
            Some(id) => {
                statement!(with_asker_gone!(" AND id = ?5"), gone_by, now.outages, unseen_until, limit, id)
            }
        })
        .await
    }

    /// A program's lease stays while its quick match waits, since it can be renewed. An entrant's stays while their
    /// game lasts, since it tells whether they have gone.
    pub async fn delete_lapsed_presence(&self, now: PlayTime) -> Result<()> {
        let at_games = "DELETE FROM presence
                        WHERE until < ?1 AND (is_inferred = 0 OR NOT EXISTS (SELECT 1 FROM queue WHERE game = topic))";
        let at_tournaments = "DELETE FROM tournament_presence WHERE until < ?1
            AND NOT EXISTS (SELECT 1 FROM games WHERE guest_1 = guest AND stage IN ('waiting', 'playing')
                            AND topic = 'tournament:' || tournament)
            AND NOT EXISTS (SELECT 1 FROM games WHERE guest_2 = guest AND stage IN ('waiting', 'playing')
                            AND topic = 'tournament:' || tournament)";
        let deletions = [at_games, at_tournaments].map(|sql| statement!(sql, now - KEPT_AFTER_END));
        self.commit(Transaction::unconditional(deletions.into()).locking(LOCK.to_owned())).await.map(drop)
    }
}
