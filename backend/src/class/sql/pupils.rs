//! Reads and renames pupils.

use tictactoe_shared::{
    Name,
    mistakes::{MistakeCounts, MistakeKind},
    protocol::class::Membership,
};

use crate::{
    class::{model::HostedClass, pupils::PupilRecord},
    id::{GuestId, Id},
    store::{Result, Row, RowResult, Store, statement},
};

/// Moves get their turn between two batches.
const BATCH_SIZE: u32 = 50;

impl Store {
    /// In order of arrival.
    pub async fn pupils(&self, class: &HostedClass) -> Result<Vec<PupilRecord>> {
        let mut pupils = Vec::new();
        for first in (1..=class.last_number).step_by(BATCH_SIZE as usize) {
            pupils.extend(self.pupils_between(class.id, first, first + BATCH_SIZE - 1).await?);
        }
        Ok(pupils)
    }

    pub async fn pupils_between(&self, class: Id, first: u32, last: u32) -> Result<Vec<PupilRecord>> {
        // PostgreSQL's sums are not whole numbers by themselves.
        let sql = "SELECT number, name, name_number, lessons,
                          (SELECT is_used FROM cards WHERE cards.guest = pupils.guest) AS is_used,
                          CAST(sum(wins) AS bigint) AS wins, CAST(sum(draws) AS bigint) AS draws,
                          CAST(sum(losses) AS bigint) AS losses, CAST(sum(missed_win) AS bigint) AS missed_win,
                          CAST(sum(did_not_block) AS bigint) AS did_not_block,
                          CAST(sum(allowed_fork) AS bigint) AS allowed_fork
                   FROM pupils LEFT JOIN pupil_scores ON pupil_scores.guest = pupils.guest
                   WHERE class = ?1 AND number BETWEEN ?2 AND ?3 GROUP BY class, number ORDER BY class, number";
        Ok(self.read(statement!(sql, class, first, last)).await?.all_undamaged(read_pupil)?)
    }

    pub async fn pupil_count(&self, class: Id) -> Result<usize> {
        let sql = "SELECT count(*) AS count FROM pupils WHERE class = ?1";
        Ok(self.read(statement!(sql, class)).await?.one(|row| row.take("count"))?)
    }

    pub async fn pupil(&self, class: Id, number: u32) -> Result<Option<(GuestId, Name)>> {
        let sql = "SELECT guest, name FROM pupils WHERE class = ?1 AND number = ?2";
        Ok(self
            .read(statement!(sql, class, number))
            .await?
            .optional(|row| Ok((row.take("guest")?, row.take("name")?)))?)
    }

    /// `None` unless the guest is that class's pupil.
    pub async fn name_number_in_class(&self, class: Id, guest: GuestId) -> Result<Option<u32>> {
        let sql = "SELECT name_number FROM pupils WHERE class = ?1 AND guest = ?2";
        Ok(self.read(statement!(sql, class, guest)).await?.optional(|row| row.take("name_number"))?)
    }

    pub async fn guests_in_class(&self, class: Id) -> Result<Vec<GuestId>> {
        let rows = self.read(statement!("SELECT guest FROM pupils WHERE class = ?1", class)).await?;
        Ok(rows.all(|row| row.take("guest"))?)
    }

    /// `None` unless the guest is a pupil. It comes with their real name.
    pub async fn membership(&self, guest: GuestId) -> Result<Option<(Membership, String)>> {
        let rows =
            self.read(statement!("SELECT class, number, name FROM pupils WHERE guest = ?1", guest)).await?;
        Ok(rows.optional(|row| {
            Ok((Membership { class: row.take("class")?, number: row.take("number")? }, row.take("name")?))
        })?)
    }

    /// Gives false if there is no such pupil.
    pub async fn rename_pupil(&self, class: Id, number: u32, name: &Name) -> Result<bool> {
        let sql = "UPDATE pupils SET name = ?3 WHERE class = ?1 AND number = ?2";
        self.write(statement!(sql, class, number, name.to_string())).await
    }
}

fn read_pupil(row: &mut Row) -> RowResult<PupilRecord> {
    let mut sum = |column| row.take::<Option<u32>>(column).map(Option::unwrap_or_default);
    let mistakes = MistakeCounts::default()
        .with(MistakeKind::MissedWin, sum("missed_win")?)
        .with(MistakeKind::DidNotBlock, sum("did_not_block")?)
        .with(MistakeKind::AllowedFork, sum("allowed_fork")?);
    Ok(PupilRecord {
        mistakes,
        wins: sum("wins")?,
        draws: sum("draws")?,
        losses: sum("losses")?,
        number: row.take("number")?,
        name: row.take("name")?,
        name_number: row.take("name_number")?,
        has_used_card: row.take::<Option<bool>>("is_used")?.unwrap_or_default(),
        lessons: row.take("lessons")?,
    })
}
