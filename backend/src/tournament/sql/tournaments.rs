//! Reads, finds and deletes tournaments.

use super::{
    change::{TournamentChange, insert},
    document::{ListedTournament, StoredTournament, decode},
};
use crate::{
    id::{GuestId, Id},
    store::{ListRange, Listing, Result, Store, statement},
    time::{PlayTime, Time},
    tournament::model::HostedTournament,
};

/// What tells whether a tournament in memory is up to date.
pub struct StoredRevision {
    pub revision: u32,
    /// Whether games have ended that its standings do not count yet.
    pub has_uncounted_games: bool,
    /// The first later run that is not deleted.
    pub next_run: Option<Id>,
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
        // One query, so that all the rows are of one revision.
        let sql = "SELECT 0 AS number, document FROM tournaments WHERE id = ?1
                   UNION ALL SELECT number, document FROM entrants WHERE tournament = ?1 ORDER BY number";
        let mut documents =
            self.read(statement!(sql, id)).await?.all(|row| row.take("document"))?.into_iter();
        Ok(documents.next().map(|document| StoredTournament { id, document, entrants: documents.collect() }))
    }

    pub async fn tournament_revision(&self, id: Id) -> Result<Option<StoredRevision>> {
        let sql = "SELECT revision,
                          EXISTS (SELECT 1 FROM games WHERE awaits = 'count' AND tournament = ?1) AS uncounted,
                          (SELECT id FROM tournaments WHERE name_seed = this.name_seed AND serial > this.serial
                           AND host IS NOT NULL ORDER BY serial LIMIT 1) AS next_run
                   FROM tournaments AS this WHERE id = ?1";
        Ok(self.read(statement!(sql, id)).await?.optional(|row| {
            Ok(StoredRevision {
                revision: row.take("revision")?,
                has_uncounted_games: row.take("uncounted")?,
                next_run: row.take("next_run")?,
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
    ) -> Result<Listing<ListedTournament>> {
        let sql = "SELECT serial, id, document FROM tournaments WHERE host = ?1 AND serial < ?2
                   ORDER BY serial DESC LIMIT ?3";
        let rows = self.read(statement!(sql, host, range.before, range.rows_to_fetch())).await?;
        Listing::new(rows, range.limit, decode)
    }

    /// Newest first.
    pub async fn tournaments_in_class(&self, class: Id, limit: u32) -> Result<Listing<ListedTournament>> {
        let sql = "SELECT serial, id, document FROM tournaments WHERE class = ?1 AND host IS NOT NULL
                   ORDER BY serial DESC LIMIT ?2";
        Listing::new(self.read(statement!(sql, class, limit)).await?, limit, decode)
    }

    pub async fn tournament_ids_in_class(&self, class: Id) -> Result<Vec<Id>> {
        self.read_ids(statement!("SELECT id FROM tournaments WHERE class = ?1 AND host IS NOT NULL", class))
            .await
    }

    /// The tournaments that the guest hosts or has ever entered.
    pub async fn tournaments_of(&self, guest: GuestId) -> Result<Vec<Id>> {
        let sql = "SELECT id FROM tournaments WHERE host = ?1 UNION SELECT tournament FROM entrants WHERE guest = ?1";
        self.read_ids(statement!(sql, guest)).await
    }

    /// Newest first, each with the guest's number if they have entered it.
    pub async fn other_runs(
        &self,
        tournament: &HostedTournament,
        guest: GuestId,
    ) -> Result<Vec<(Id, Option<u32>)>> {
        let sql = "SELECT id, number FROM tournaments LEFT JOIN entrants ON guest = ?3 AND tournament = id
                   WHERE name_seed = ?1 AND id <> ?2 AND host IS NOT NULL ORDER BY serial DESC";
        let rows = self.read(statement!(sql, tournament.name_seed(), tournament.id(), guest)).await?;
        Ok(rows.all_undamaged(|row| Ok((row.take("id")?, row.take("number")?)))?)
    }

    /// The last earlier run that is not deleted.
    pub async fn run_before(&self, id: Id) -> Result<Option<Id>> {
        let sql =
            "SELECT earlier.id AS id FROM tournaments AS this JOIN tournaments AS earlier USING (name_seed)
                   WHERE this.id = ?1 AND earlier.serial < this.serial AND earlier.host IS NOT NULL
                   ORDER BY earlier.serial DESC LIMIT 1";
        Ok(self.read_ids(statement!(sql, id)).await?.pop())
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
