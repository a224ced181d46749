//! The rows of the list of saves: what the server is known to have, under the changes that wait for it.

use leptos::prelude::*;
use tictactoe_shared::Save;

use crate::{
    api::tokens,
    browser::storage,
    saves::{Change, Kind, Outbox, known, use_outbox},
};

#[derive(Clone, PartialEq)]
pub struct Row {
    pub id: String,
    pub save: Save,
    pub state: State,
}

#[derive(Clone, PartialEq)]
pub enum State {
    /// The server has had it since this time.
    Sent(String),
    Unsent,
    Stranded,
    /// Deleted on this screen, and still here to be put back.
    Deleted,
}

#[derive(Clone, Copy)]
pub struct List {
    rows: RwSignal<Vec<Row>>,
    outbox: Outbox,
}

impl List {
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

    pub fn rows(self) -> Vec<Row> {
        self.rows.get()
    }

    pub fn row(self, id: &str) -> Option<Row> {
        self.rows.read().iter().find(|row| row.id == id).cloned()
    }

    pub fn delete(self, row: Row) {
        if row.state == State::Stranded {
            Change::discard(&row.id);
        } else {
            self.outbox.post(&Change::deleting(&row.id, row.save.clone()));
        }
        self.replace(&row.id.clone(), Row { state: State::Deleted, ..row });
    }

    /// Gives the save's new id. Under the old one, a deletion that arrived late would take it again.
    pub fn restore(self, row: Row) -> String {
        let change = Change::creating(row.save.clone());
        self.outbox.post(&change);
        self.replace(&row.id, Row { id: change.id.clone(), save: row.save, state: State::Unsent });
        change.id
    }

    fn replace(self, id: &str, row: Row) {
        if let Some(old) = self.rows.write().iter_mut().find(|old| old.id == id) {
            *old = row;
        }
    }
}

/// The current guest's saves, newest first.
fn on_this_device() -> Vec<Row> {
    let sent = known::all().into_iter();
    let mut rows: Vec<Row> = sent
        .map(|stored| Row { id: stored.id, save: stored.save, state: State::Sent(stored.updated_at) })
        .collect();
    let guest = tokens::current();
    let is_listed =
        |change: &Change| change.owner.is_none() || change.owner == guest || change.kind == Kind::Stranded;
    for change in Change::waiting().into_iter().filter(is_listed) {
        let place = rows.iter().position(|row| row.id == change.id);
        let state = if change.kind == Kind::Stranded { State::Stranded } else { State::Unsent };
        let unsent = Row { id: change.id, save: change.save, state };
        match place {
            _ if change.kind == Kind::Delete => rows.retain(|row| row.id != unsent.id),
            // It has arrived, and only the answer is missing.
            Some(place) if rows[place].save == unsent.save || unsent.state == State::Stranded => {}
            Some(place) => rows[place] = unsent,
            None => rows.insert(0, unsent),
        }
    }
    rows
}

/// The `latest` rows, in which those that are `shown` already keep their order.
fn merge(shown: &[Row], latest: Vec<Row>) -> Vec<Row> {
    let mut rows = shown.to_vec();
    rows.retain(|row| row.state == State::Deleted || latest.iter().any(|other| other.id == row.id));
    let mut next_place = 0;
    for row in latest {
        match rows.iter().position(|other| other.id == row.id) {
            Some(place) => {
                next_place = next_place.max(place + 1);
                if rows[place].state != State::Deleted {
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
