//! The leases, as every node reads them.

use std::{collections::HashMap, ops::Range, time::Duration};

use super::{
    absence::{ReportHistory, SHORTEST_ABSENCE},
    lease::{Lease, PresenceKey},
};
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
    macro_rules! at_tournament {
        ($update:literal) => {
            concat!(
                "INSERT INTO tournament_presence AS old (topic, guest, until, outages, is_inferred, given_at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (topic, guest) DO UPDATE SET outages = ?4, is_inferred = ?5, ",
                $update
            )
        };
    }
    let (PresenceKey { topic, guest }, Lease { given_at, until, outages, .. }) = (key, lease);
    let is_inferred = u32::from(lease.is_inferred);
    if !matches!(topic, Topic::Tournament(_)) {
        let sql =
            "INSERT INTO presence (topic, guest, until, outages, is_inferred) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (topic, guest) DO UPDATE SET until = ?3, outages = ?4, is_inferred = ?5";
        statement!(sql, topic, guest, until, outages, is_inferred)
    } else if until <= given_at {
        // A connection may be found dead long after its guest was last heard from, so its end is no sign of them.
        let sql = at_tournament!("until = CASE WHEN old.until < ?3 THEN old.until ELSE ?3 END");
        statement!(sql, topic, guest, until, outages, is_inferred, given_at)
    } else {
        let sql = at_tournament!(
            "until = ?3, given_at = ?6,
             absent_from = CASE WHEN old.given_at < ?7 THEN old.given_at ELSE old.absent_from END,
             absent_until = CASE WHEN old.given_at < ?7 THEN ?6 ELSE old.absent_until END"
        );
        statement!(sql, topic, guest, until, outages, is_inferred, given_at, given_at - SHORTEST_ABSENCE)
    }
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
            "SELECT guest, given_at, until, outages, is_inferred FROM tournament_presence WHERE topic = ?1";
        let leases = self.read(statement!(sql, Topic::Tournament(id))).await?.all_undamaged(|row| {
            let (given_at, until, outages) =
                (row.take("given_at")?, row.take("until")?, row.take("outages")?);
            let lease = Lease { given_at, until, outages, is_inferred: row.take("is_inferred")? };
            Ok((row.take("guest")?, lease))
        })?;
        Ok(HashMap::from_iter(leases))
    }

    /// Whether a tournament's player who is out of time was cut off together with their opponent, or against the
    /// computer with the other people in the tournament. A program may only be thinking, and so never is.
    pub async fn were_both_cut_off(
        &self,
        tournament: Id,
        (player, opponent): (GuestId, Option<GuestId>),
        turn: Range<PlayTime>,
    ) -> Result<bool> {
        let topic = Topic::Tournament(tournament);
        let query = match opponent {
            Some(opponent) => {
                let sql = "SELECT * FROM tournament_presence WHERE topic = ?1 AND guest IN (?2, ?3)";
                statement!(sql, topic, player, opponent)
            }
            None => statement!("SELECT * FROM tournament_presence WHERE topic = ?1", topic),
        };
        let guests: Vec<(GuestId, bool, ReportHistory)> = self.read(query).await?.all_undamaged(|row| {
            let last_absence = row.take("absent_from")?..row.take("absent_until")?;
            let history = ReportHistory { last_report: row.take("given_at")?, last_absence };
            Ok((row.take("guest")?, row.take("is_inferred")?, history))
        })?;
        let (mut own, mut others) = (None, Vec::new());
        for (guest, is_program, history) in &guests {
            match is_program {
                true if opponent == Some(*guest) => return Ok(false),
                true => {}
                false if *guest == player => own = Some(history),
                false => others.push(history),
            }
        }
        Ok(own.is_some_and(|own| own.was_cut_off_with(&others, turn)))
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
