//! Hosted tournaments. Each is one document, beside a few columns that queries need.

use super::document::{StoredTournament, decode, encode};
use crate::{
    game::{announcement_of, insert_statement},
    id::{GuestId, Id},
    store::{Announcement, ListRange, Listing, Result, Statement, Store, TableScan, Transaction, statement},
    time::{PlayTime, Time},
    topic::Topic,
    tournament::model::{AppliedEvents, HostedTournament},
};

/// Moves get their turn between two batches.
const SEARCH_BATCH_SIZE: u32 = 50;

/// A tournament's stored revision, and whether games have ended that its standings do not count yet.
pub struct StoredRevision {
    pub revision: u32,
    pub has_uncounted_games: bool,
}

/// A change to a tournament, encoded and ready to commit.
pub struct TournamentChange(Transaction);

impl TournamentChange {
    /// One commit holds the new pairings with their games, and the new standings with the games marked as `counted`.
    pub fn new(before: &HostedTournament, update: &AppliedEvents, counted: &[Id]) -> Result<Option<Self>> {
        let AppliedEvents { tournament, new_games, successor, .. } = update;
        let mark_counted = |&game: &Id| statement!("UPDATE games SET awaits = NULL WHERE id = ?1", game);
        let mut transaction = Transaction::unconditional(counted.iter().map(mark_counted).collect());
        if tournament.revision() == before.revision() {
            return Ok((!counted.is_empty()).then_some(Self(transaction)));
        }
        let sql = "UPDATE tournaments
                   SET revision = ?2, host = ?3, due_at = ?4, expires_at = ?5, document = ?6
                   WHERE id = ?1 AND revision = ?7";
        let mut update = with_columns(sql, tournament)?;
        update.parameters.push(before.revision().into());
        let announcement =
            Announcement::Changed(Topic::Tournament(tournament.id()), tournament.revision(), [None; 2]);
        transaction = transaction.then(update).announcing(announcement);
        for game in new_games {
            transaction = transaction.then(insert_statement(game)?).announcing(announcement_of(game));
        }
        if let Some(successor) = successor {
            transaction = transaction.then(insert(successor)?);
        }
        Ok(Some(Self(transaction)))
    }
}

impl Store {
    /// Gives false if the id is taken.
    pub async fn insert_tournament(&self, tournament: &HostedTournament) -> Result<bool> {
        self.write(insert(tournament)?).await
    }

    /// Gives false, with nothing stored, if another change came first or a new id is taken.
    pub async fn update_tournament(&self, TournamentChange(transaction): TournamentChange) -> Result<bool> {
        self.commit(transaction).await
    }

    pub async fn tournament(&self, id: Id) -> Result<Option<StoredTournament>> {
        let rows = self.read(statement!("SELECT document FROM tournaments WHERE id = ?1", id)).await?;
        Ok(rows.optional(|row| Ok(StoredTournament { id, document: row.take("document")? }))?)
    }

    pub async fn tournament_revision(&self, id: Id) -> Result<Option<StoredRevision>> {
        let sql = "SELECT revision,
                          EXISTS (SELECT 1 FROM games WHERE awaits = 'count' AND tournament = ?1) AS uncounted
                   FROM tournaments WHERE id = ?1";
        Ok(self.read(statement!(sql, id)).await?.optional(|row| {
            Ok(StoredRevision {
                revision: row.take("revision")?,
                has_uncounted_games: row.take("uncounted")?,
            })
        })?)
    }

    pub async fn tournaments_needing_attention(&self, now: PlayTime) -> Result<Vec<Id>> {
        let sql = "SELECT id FROM tournaments WHERE due_at <= ?1
                   UNION ALL SELECT DISTINCT tournament FROM games WHERE awaits = 'count'";
        self.read_ids(statement!(sql, now)).await
    }

    pub async fn tournaments_hosted_by(
        &self,
        host: GuestId,
        range: ListRange,
    ) -> Result<Listing<HostedTournament>> {
        let sql = "SELECT serial, id, document FROM tournaments WHERE host = ?1 AND serial < ?2
                   ORDER BY serial DESC LIMIT ?3";
        let rows = self.read(statement!(sql, host, range.before, range.rows_to_fetch())).await?;
        Listing::new(rows, range.limit, decode)
    }

    /// The tournaments that the guest hosts or has ever entered. This reads them all, a few at a time.
    pub async fn tournaments_of(&self, guest: GuestId) -> Result<Vec<Id>> {
        let sql = "SELECT serial, CASE WHEN host = ?1 OR document LIKE ?2 THEN id END AS id FROM tournaments
                   WHERE serial > ?3 ORDER BY serial LIMIT ?4";
        let as_entrant = format!(r#"%"who":{{"guest":{}}}%"#, guest.0);
        let (mut scan, mut ids) = (TableScan::default(), Vec::new());
        loop {
            let query = statement!(sql, guest, as_entrant.clone(), scan.last_serial, SEARCH_BATCH_SIZE);
            let rows = self.read(query).await?;
            let Some(batch) = scan.advance(rows, |row| row.take::<Option<Id>>("id"))? else { return Ok(ids) };
            ids.extend(batch.into_iter().flatten());
        }
    }

    /// Deletes a tournament and its games at once, without its actor. Gives false if another change came first.
    pub async fn erase_tournament(&self, before: &HostedTournament, now: Time) -> Result<bool> {
        let Some(change) = TournamentChange::new(before, &before.erase(now), &[])? else { return Ok(false) };
        let is_erased = self.update_tournament(change).await?;
        if is_erased {
            self.delete_games_in_tournament(before.id()).await?;
        }
        Ok(is_erased)
    }

    /// Deletes a tournament that cannot be read, and its games.
    pub async fn delete_damaged_tournament(&self, id: Id) -> Result<()> {
        self.delete_games_in_tournament(id).await?;
        self.write(statement!("DELETE FROM tournaments WHERE id = ?1", id)).await.map(drop)
    }

    /// Records that a deleted tournament needs no more work, and when its row is to be removed.
    pub async fn retire_tournament(&self, id: Id, expires_at: Time) -> Result<()> {
        let sql =
            "UPDATE tournaments SET due_at = NULL, expires_at = ?2 WHERE id = ?1 AND due_at IS NOT NULL";
        self.write(statement!(sql, id, expires_at)).await.map(drop)
    }

    pub async fn delete_expired_tournaments(&self, now: Time) -> Result<()> {
        self.write(statement!("DELETE FROM tournaments WHERE expires_at <= ?1", now)).await.map(drop)
    }
}

fn insert(tournament: &HostedTournament) -> Result<Statement> {
    let sql = "INSERT INTO tournaments (id, revision, host, due_at, expires_at, document)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO NOTHING";
    with_columns(sql, tournament)
}

fn with_columns(sql: &'static str, tournament: &HostedTournament) -> Result<Statement> {
    let (id, revision, document) = (tournament.id(), tournament.revision(), encode(tournament)?);
    Ok(statement!(
        sql,
        id,
        revision,
        tournament.host(),
        tournament.due_at(),
        tournament.expires_at(),
        document
    ))
}
