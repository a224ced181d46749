//! A change to one save, as it waits in the browser for the server to have it.

use js_sys::Date;
use serde::{Deserialize, Serialize};
use tictactoe_shared::{Save, internal::ID_LENGTH};

use crate::{
    api::{self, guest, tokens},
    browser::{
        self,
        storage::{Key, OUTBOX, UNSENT_SAVES},
    },
    json,
};

/// Its JSON is kept in the browser, so a new field needs a default. A later change to a save replaces it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The page chooses a save's id, so that the server knows a repeat for what it is.
    pub id: String,
    pub save: Save,
    /// The token of the guest who made it. `None` if the browser was no guest yet.
    pub owner: Option<String>,
    /// By this device's clock, in RFC 3339.
    pub made_at: String,
    /// Whether the server may never have had the save.
    pub is_new: bool,
    pub is_deletion: bool,
}

impl Change {
    pub fn creating(save: Save) -> Self {
        Self { is_new: true, ..Self::replacing(&browser::random_code(ID_LENGTH), save) }
    }

    pub fn replacing(id: &str, save: Save) -> Self {
        match Self::find(id) {
            Some(waiting) => Self { save, ..waiting },
            None => Self {
                id: id.to_owned(),
                save,
                owner: tokens::current(),
                made_at: Date::new_0().to_iso_string().into(),
                is_new: false,
                is_deletion: false,
            },
        }
    }

    pub fn deleting(id: &str, save: Save) -> Self {
        Self { is_deletion: true, ..Self::replacing(id, save) }
    }

    /// Every guest's, oldest first. One that this page cannot read is left out, and stays for a page that can.
    pub fn waiting() -> Vec<Self> {
        let mut changes: Vec<Self> = Vec::new();
        for change in OUTBOX.values().iter().filter_map(|text| json::read::<Self>(text)) {
            changes.insert(changes.partition_point(|other| other.made_at <= change.made_at), change);
        }
        changes
    }

    pub(super) fn find(id: &str) -> Option<Self> {
        json::read(&OUTBOX.item(id).get()?)
    }

    /// Whether it still waits, and no tab has replaced it with a later change.
    pub(super) fn is_current(&self) -> bool {
        Self::find(&self.id).as_ref() == Some(self)
    }

    pub(super) fn store(&self) {
        self.key().set(&json::write(self));
    }

    pub(super) fn key(&self) -> Key {
        OUTBOX.item(&self.id)
    }

    /// Gives the changes that have no owner to this browser's guest. It must be done before the guest changes.
    pub async fn settle_owners() -> api::Result<()> {
        if Self::waiting().iter().any(|change| change.owner.is_none()) {
            Self::hand_over(None, Some(&guest::main_token().await?));
        }
        Ok(())
    }

    pub(super) fn hand_over(from: Option<&str>, to: Option<&str>) {
        for change in Self::waiting().into_iter().filter(|change| change.owner.as_deref() == from) {
            Self { owner: to.map(str::to_owned), ..change }.store();
        }
    }
}

/// Makes a change of each save in [`UNSENT_SAVES`]. One that cannot be read, or stored anew, stays there.
pub(super) fn adopt_unsent_saves() {
    let mut lines = UNSENT_SAVES.lines();
    lines.retain(|line| {
        let Some(change) = json::read(line).map(Change::creating) else { return true };
        change.store();
        let must_stay = change.key().is_unstored();
        if must_stay {
            change.key().remove();
        }
        must_stay
    });
    UNSENT_SAVES.set_lines(&lines);
}
