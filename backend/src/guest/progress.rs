//! A guest's progress in lessons and puzzles, which all their devices add to.

use std::{collections::BTreeMap, sync::Arc};

use tictactoe_shared::{
    lessons::Lesson,
    protocol::{ErrorCode, Progress},
};

use super::sql::lock_key;
use crate::{
    error::{Error, Result},
    game::MAX_ATTEMPTS,
    id::{Device, GuestId},
    json,
    store::{Store, StoreError, Transaction, damaged, is_signed_in, statement},
    time::Time,
    workers::Offload,
};

/// Over five years of both daily puzzles.
const MAX_ITEMS: usize = 4_000;
const MAX_TEXT_BYTES: usize = 40;

/// Adds what a device knows, and returns the JSON of all that is known. `charge` gets its bytes before and after.
pub async fn merge_progress(
    store: &Store,
    offload: &Offload,
    device: Device,
    sent: Progress,
    now: Time,
    charge: impl Fn(usize, usize) -> Result<()>,
) -> Result<String> {
    let sent = Arc::new(sent);
    for _ in 0..MAX_ATTEMPTS {
        let (version, stored) = store.progress(device.guest).await?;
        let (old, sent) = (stored.clone(), sent.clone());
        let (merged, lessons) = offload.run(move || merge(device.guest, &old, &sent)).await??;
        if merged == stored {
            return Ok(merged);
        }
        charge(if version == 0 { 0 } else { stored.len() }, merged.len())?;
        if store.replace_progress(device, version, merged.clone(), lessons, now).await? {
            return Ok(merged);
        }
        if store.is_signed_out(device.token).await? {
            return Err(Error::signed_out());
        }
    }
    Err(Error::unavailable("other devices are changing your progress; try again in a moment"))
}

/// It takes ids that it does not know, which a later version of the page may have.
fn check(progress: &Progress) -> Result<()> {
    let is_id = |text: &String| {
        (1..=MAX_TEXT_BYTES).contains(&text.len())
            && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    if !progress.lessons.keys().chain(progress.steps.keys()).chain(progress.practice.keys()).all(is_id) {
        return Err(Error::bad_request(format!(
            "an id has 1 to {MAX_TEXT_BYTES} small letters, digits and hyphens"
        )));
    }
    let is_day = |(id, tries): (&String, &String)| {
        let date = id.strip_suffix(Progress::SECOND_PUZZLE).unwrap_or(id);
        date.parse::<jiff::civil::Date>().is_ok_and(|parsed| parsed.to_string() == date)
            && is_id(tries)
            && tries.bytes().all(|letter| b"xhs".contains(&letter))
    };
    if !progress.daily.iter().all(is_day) {
        let detail = format!(
            "`daily` has dates such as 2026-12-28 or 2026-12-28-2, each with 1 to {MAX_TEXT_BYTES} of x, h and s"
        );
        return Err(Error::bad_request(detail));
    }
    Ok(())
}

/// Returns the JSON of the whole, and that of the lessons' states.
fn merge(guest: GuestId, stored: &str, sent: &Progress) -> Result<(String, String)> {
    check(sent)?;
    let mut progress: Progress =
        serde_json::from_str(stored).map_err(|cause| damaged("progress", &guest.0.to_string(), cause))?;
    progress.merge(sent);
    if progress.count() > MAX_ITEMS {
        return Err(Error::new(
            ErrorCode::TooLarge,
            format!("a guest's progress has at most {MAX_ITEMS} items"),
        ));
    }
    let state = |lesson: Lesson| Some((lesson.id(), progress.state_of(lesson)?));
    let states = BTreeMap::from_iter(Lesson::ALL.into_iter().filter_map(state));
    Ok((json::to_text(&progress).map_err(Error::internal)?, json::to_text(&states).map_err(Error::internal)?))
}

impl Store {
    /// Its version and its JSON. That version is 0 if nothing is stored.
    pub async fn progress(&self, guest: GuestId) -> Result<(i64, String), StoreError> {
        let rows =
            self.read(statement!("SELECT version, document FROM progress WHERE guest = ?1", guest)).await?;
        let stored = rows.optional(|row| Ok((row.take("version")?, row.take("document")?)))?;
        Ok(stored.unwrap_or_else(|| (0, serde_json::to_string(&Progress::default()).unwrap_or_default())))
    }

    /// Gives false if the version has changed, or the device has been signed out.
    async fn replace_progress(
        &self,
        Device { guest, token }: Device,
        version: i64,
        document: String,
        lessons: String,
        now: Time,
    ) -> Result<bool, StoreError> {
        let sql = concat!(
            "INSERT INTO progress (guest, version, updated_at, document) SELECT ?1, ?2, ?3, ?4 WHERE ",
            is_signed_in!("?5"),
            " ON CONFLICT (guest) DO UPDATE SET version = ?2, updated_at = ?3, document = ?4
              WHERE progress.version + 1 = ?2"
        );
        let replace = statement!(sql, guest, version + 1, now, document, token);
        let for_teacher = statement!("UPDATE pupils SET lessons = ?2 WHERE guest = ?1", guest, lessons);
        self.commit(Transaction::of(replace).follow_up(for_teacher).locking(lock_key(guest))).await
    }
}
