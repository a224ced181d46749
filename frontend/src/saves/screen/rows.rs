//! The rows of the list of saves: what the server is known to have, under the changes that wait for it.

use leptos::prelude::*;
use tictactoe_shared::Save;

use crate::{
    api::tokens,
    platform::storage,
    saves::{
        cache,
        change::{ChangeKind, SaveChange},
        outbox::{Outbox, use_outbox},
    },
};

#[derive(Clone, PartialEq)]
pub struct SaveRow {
    pub id: String,
    pub save: Save,
    pub state: SaveStatus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveStatus {
    /// The server has had it since this time.
    Sent(String),
    Unsent,
    Orphaned,
    /// Deleted on this screen, and still here to be put back.
    Deleted,
}

#[derive(Clone, Copy)]
pub struct SaveRows {
    rows: RwSignal<Vec<SaveRow>>,
    outbox: Outbox,
}

impl SaveRows {
    /// Follows every tab's changes for as long as the calling component lives.
    pub fn new() -> Self {
        let (rows, changes) = (RwSignal::new(on_this_device()), storage::changes());
        Effect::new(move |guest_before: Option<Option<String>>| {
            changes.track();
            let guest = tokens::current();
            // One guest's deleted saves are not another's to restore.
            let has_left = guest_before.flatten().is_some_and(|before| Some(before) != guest);
            rows.update(|rows| *rows = merge(if has_left { &[] } else { rows }, on_this_device()));
            guest
        });
        Self { rows, outbox: use_outbox() }
    }

    pub fn rows(self) -> Vec<SaveRow> {
        self.rows.get()
    }

    pub fn row(self, id: &str) -> Option<SaveRow> {
        self.rows.read().iter().find(|row| row.id == id).cloned()
    }

    pub fn delete(self, row: SaveRow) {
        if row.state == SaveStatus::Orphaned {
            SaveChange::discard(&row.id);
        } else {
            self.outbox.post(&SaveChange::deleting(&row.id, row.save.clone()));
        }
        self.replace(&row.id.clone(), SaveRow { state: SaveStatus::Deleted, ..row });
    }

    /// Gives the save's new id. Under the old one, a deletion that arrived late would take it again.
    pub fn restore(self, row: SaveRow) -> String {
        let change = SaveChange::creating(row.save.clone());
        self.outbox.post(&change);
        self.replace(&row.id, SaveRow { id: change.id.clone(), save: row.save, state: SaveStatus::Unsent });
        change.id
    }

    fn replace(self, id: &str, row: SaveRow) {
        if let Some(old) = self.rows.write().iter_mut().find(|old| old.id == id) {
            *old = row;
        }
    }
}

/// The current guest's saves, newest first.
fn on_this_device() -> Vec<SaveRow> {
    let sent = cache::all().into_iter();
    let mut rows: Vec<SaveRow> = sent
        .map(|stored| SaveRow {
            id: stored.id,
            save: stored.save,
            state: SaveStatus::Sent(stored.updated_at),
        })
        .collect();
    let guest = tokens::current();
    let is_listed = |change: &SaveChange| {
        change.owner.is_none() || change.owner == guest || change.kind == ChangeKind::Orphaned
    };
    for change in SaveChange::waiting().into_iter().filter(is_listed) {
        let place = rows.iter().position(|row| row.id == change.id);
        let state =
            if change.kind == ChangeKind::Orphaned { SaveStatus::Orphaned } else { SaveStatus::Unsent };
        let unsent = SaveRow { id: change.id, save: change.save, state };
        match place {
            _ if change.kind == ChangeKind::Delete => rows.retain(|row| row.id != unsent.id),
            // It has arrived, and only the answer is missing.
            Some(place) if rows[place].save == unsent.save || unsent.state == SaveStatus::Orphaned => {}
            Some(place) => rows[place] = unsent,
            None => rows.insert(0, unsent),
        }
    }
    rows
}

/// The `latest` rows, in which those that are `shown` already keep their order.
fn merge(shown: &[SaveRow], latest: Vec<SaveRow>) -> Vec<SaveRow> {
    let mut rows = shown.to_vec();
    rows.retain(|row| row.state == SaveStatus::Deleted || latest.iter().any(|other| other.id == row.id));
    let mut next_place = 0;
    for row in latest {
        match rows.iter().position(|other| other.id == row.id) {
            Some(place) => {
                next_place = next_place.max(place + 1);
                if rows[place].state != SaveStatus::Deleted {
                    rows[place] = row;
                }
            }
            None => {
                rows.insert(next_place, row);
                next_place += 1;
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::{
        change::orphan_changes_of,
        test_saves::{deliver, save_named},
    };

    #[track_caller]
    fn check(rows: &[SaveRow], expected: &[&str]) {
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| format!("{} {:?}", row.save.name, row.state))),
            expected
        );
    }

    #[test]
    fn waiting_changes_lie_over_what_the_server_has() {
        tokens::switch_to("ann");
        ["Deleted", "Renamed", "Arrived"].into_iter().for_each(|name| deliver(name, name));
        SaveChange::deleting("Deleted", save_named("Deleted")).store();
        SaveChange::renaming("Renamed", save_named("New name")).store();
        SaveChange::new("Arrived".to_owned(), save_named("Arrived"), ChangeKind::Create).store();
        SaveChange::creating(save_named("Waiting")).store();
        check(&on_this_device(), &["Waiting Unsent", r#"Arrived Sent("2030")"#, "New name Unsent"]);
    }

    #[test]
    fn another_guests_save_is_listed_only_once_it_is_orphaned() {
        tokens::switch_to("ann");
        let change = SaveChange::creating(save_named("Hers"));
        change.store();
        tokens::switch_to("bob");
        check(&on_this_device(), &[]);
        orphan_changes_of("ann");
        check(&on_this_device(), &["Hers Orphaned"]);
        deliver(&change.id, "Hers");
        check(&on_this_device(), &[r#"Hers Sent("2030")"#]);
    }

    #[test]
    fn rows_on_screen_keep_their_order_and_a_deleted_one_its_place() {
        let row = |id: &str, state| SaveRow { id: id.to_owned(), save: save_named(id), state };
        let unsent = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| row(id, SaveStatus::Unsent)));
        let mut shown = unsent(&["A", "B", "Gone"]);
        shown.insert(1, row("Deleted", SaveStatus::Deleted));
        let merged = merge(&shown, unsent(&["New", "B", "A", "Old"]));
        check(&merged, &["New Unsent", "A Unsent", "Deleted Deleted", "B Unsent", "Old Unsent"]);
    }
}
