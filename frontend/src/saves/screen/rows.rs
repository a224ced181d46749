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

#[derive(Clone, PartialEq)]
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
