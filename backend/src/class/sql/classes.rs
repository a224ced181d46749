//! Reads and writes a class's own row.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Name, protocol::class::MAX_CLASSES};

use crate::{
    class::model::HostedClass,
    guest::lock_key,
    id::{GuestId, Id, TokenId},
    json,
    store::{
        Document, Result, Row, SecretHash, Store, Transaction, Upgrade, damaged, is_signed_in, statement,
    },
    time::Time,
};

/// Pages ask every few seconds, and that must not be a write each time.
const ACTIVITY_PRECISION: Duration = Duration::from_hours(1);

#[derive(Serialize, Deserialize)]
struct ClassDocument {
    format: usize,
    class: HostedClass,
}

impl Document for ClassDocument {
    const FORMAT: usize = 1;
    const UPGRADES: &[Upgrade] = &[];

    fn format(&self) -> usize {
        self.format
    }
}

/// A class, as it is read for one guest.
pub struct StoredClass {
    pub class: HostedClass,
    /// The guest's number, if they are its pupil.
    pub pupil: Option<u32>,
    pub is_being_deleted: bool,
    active_at: Time,
}

pub struct NewPupil<'a> {
    pub number: u32,
    pub name: &'a Name,
    pub name_number: u32,
    pub card: SecretHash,
    /// Every guest has one, and nobody holds a pupil's.
    pub first_token: SecretHash,
}

impl Store {
    /// Gives false if the id is taken, the teacher has too many, or their token has been signed out.
    pub async fn insert_class(&self, class: &HostedClass, token: TokenId, now: Time) -> Result<bool> {
        let sql = concat!(
            "INSERT INTO classes (id, version, teacher, active_at, document) SELECT ?1, ?2, ?3, ?4, ?5
             WHERE (SELECT count(*) FROM classes WHERE teacher = ?3) < ?6 AND ",
            is_signed_in!("?7"),
            " ON CONFLICT (id) DO NOTHING"
        );
        let insert =
            statement!(sql, class.id, class.version, class.teacher, now, encode(class)?, MAX_CLASSES, token);
        self.commit(Transaction::of(insert).locking(lock_key(class.teacher))).await
    }

    /// Gives false, with nothing stored, if another change came first.
    pub async fn update_class(
        &self,
        class: &HostedClass,
        pupils: Vec<NewPupil<'_>>,
        now: Time,
    ) -> Result<bool> {
        let sql = "UPDATE classes SET version = ?2, active_at = ?3, document = ?4
                   WHERE id = ?1 AND version + 1 = ?2 AND is_being_deleted = 0";
        let mut transaction = Transaction::of(statement!(sql, class.id, class.version, now, encode(class)?));
        let sign_out = "INSERT INTO signed_out (token) SELECT id FROM guests WHERE token_hash = ?1";
        let add_card = "INSERT INTO cards (guest, code_hash, issued_at) SELECT id, ?2, ?3 FROM guests WHERE token_hash = ?1";
        let add_pupil = "INSERT INTO pupils (class, number, guest, name, name_number)
                         SELECT ?2, ?3, id, ?4, ?5 FROM guests WHERE token_hash = ?1";
        for NewPupil { number, name, name_number, card, first_token } in pupils {
            transaction.statements.extend([
                statement!("INSERT INTO guests (token_hash) VALUES (?1)", first_token),
                statement!(sign_out, first_token),
                statement!(add_card, first_token, card, now),
                statement!(add_pupil, first_token, class.id, number, name.to_string(), name_number),
            ]);
        }
        self.commit(transaction).await
    }

    pub async fn class(&self, id: Id, guest: Option<GuestId>) -> Result<Option<StoredClass>> {
        let sql = "SELECT document, active_at, is_being_deleted,
                          (SELECT number FROM pupils WHERE guest = ?2 AND class = ?1) AS pupil
                   FROM classes WHERE id = ?1";
        let read = |row: &mut Row| {
            let (pupil, active_at) = (row.take("pupil")?, row.take("active_at")?);
            let (is_being_deleted, class) =
                (row.take("is_being_deleted")?, decode(id, &row.take::<String>("document")?));
            Ok(class.map(|class| StoredClass { class, pupil, is_being_deleted, active_at }))
        };
        self.read(statement!(sql, id, guest)).await?.optional(read)?.transpose()
    }

    /// Keeps it from being pruned.
    pub async fn note_class_activity(&self, stored: &StoredClass, now: Time) -> Result<()> {
        if stored.active_at + ACTIVITY_PRECISION < now {
            let sql = "UPDATE classes SET active_at = ?2 WHERE id = ?1 AND active_at = ?3";
            self.write(statement!(sql, stored.class.id, now, stored.active_at)).await?;
        }
        Ok(())
    }

    /// Those that the guest teaches or is in, newest first, each with its number of pupils.
    pub async fn classes_of(&self, guest: GuestId) -> Result<Vec<(HostedClass, u32)>> {
        let sql = "SELECT id, document, (SELECT count(*) FROM pupils WHERE class = id) AS count FROM classes
                   WHERE id IN (SELECT id FROM classes WHERE teacher = ?1 UNION SELECT class FROM pupils WHERE guest = ?1)
                   ORDER BY serial DESC";
        let rows = self.read(statement!(sql, guest)).await?;
        let rows =
            rows.all(|row| Ok((row.take("id")?, row.take::<String>("document")?, row.take("count")?)))?;
        Ok(rows
            .into_iter()
            .filter_map(|(id, document, count)| Some((decode(id, &document).ok()?, count)))
            .collect())
    }

    pub async fn classes_taught_by(&self, guest: GuestId) -> Result<Vec<Id>> {
        self.read_ids(statement!("SELECT id FROM classes WHERE teacher = ?1", guest)).await
    }

    /// It reads no document, so it finds a damaged class too.
    pub async fn teacher_of(&self, class: Id) -> Result<Option<GuestId>> {
        let rows = self.read(statement!("SELECT teacher FROM classes WHERE id = ?1", class)).await?;
        Ok(rows.optional(|row| row.take("teacher"))?)
    }

    /// Those that no member has opened since then, and in which no pupil has made progress.
    pub async fn classes_idle_since(&self, time: Time) -> Result<Vec<Id>> {
        let sql = "SELECT id FROM classes WHERE active_at + ?2 < ?1 AND NOT EXISTS (
                       SELECT 1 FROM pupils JOIN progress USING (guest) WHERE class = id AND updated_at >= ?1)";
        self.read_ids(statement!(sql, time, ACTIVITY_PRECISION.as_millis() as i64)).await
    }

    pub async fn begin_deleting_class(&self, id: Id) -> Result<()> {
        self.write(statement!("UPDATE classes SET is_being_deleted = 1 WHERE id = ?1", id)).await.map(drop)
    }

    pub async fn all_classes(&self) -> Result<Vec<Id>> {
        self.read_ids(statement!("SELECT id FROM classes")).await
    }

    /// The rows of any pupils who are left go with it.
    pub async fn delete_class(&self, id: Id) -> Result<()> {
        self.write(statement!("DELETE FROM classes WHERE id = ?1", id)).await.map(drop)
    }
}

fn encode(class: &HostedClass) -> Result<String> {
    json::to_text(&ClassDocument { format: ClassDocument::FORMAT, class: class.clone() })
        .map_err(|cause| damaged("class", class.id.as_str(), cause))
}

fn decode(id: Id, document: &str) -> Result<HostedClass> {
    Ok(ClassDocument::read(document).map_err(|cause| damaged("class", id.as_str(), cause))?.class)
}
