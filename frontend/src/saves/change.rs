//! A change to one save, as it waits in the browser for the server to have it.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Player, Save, protocol::ID_LENGTH};

use super::cache;
use crate::{
    api::{ApiResult, identity, tokens},
    platform::{
        self, json,
        storage::{OUTBOX, StorageKey},
    },
};

/// Its JSON is kept in the browser, so a new field needs a default. A later change to a save replaces it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SaveChange {
    /// The page chooses a save's id, so that the server recognises a repeat.
    pub id: String,
    pub save: Save,
    /// The token of the guest who made it. `None` if the browser had no token yet.
    pub owner: Option<String>,
    /// By this device's clock, in RFC 3339.
    pub made_at: String,
    pub kind: ChangeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Create,
    /// It was renamed while it waited, so a copy under its first name may have arrived.
    CreateAndRename,
    Rename,
    Delete,
    /// Its owner was signed out before it arrived. It is never sent as another guest, and stays to be downloaded.
    #[serde(rename = "stranded")]
    Orphaned,
}

impl SaveChange {
    pub fn creating(save: Save) -> Self {
        Self::new(platform::random_code(ID_LENGTH, platform::rng()), save, ChangeKind::Create)
    }

    pub fn renaming(id: &str, save: Save) -> Self {
        // An orphaned save may have arrived after all, and its guest may be back.
        let has_arrived = |waiting: &Self| {
            waiting.kind == ChangeKind::Orphaned && cache::all().iter().any(|stored| stored.id == id)
        };
        match Self::find(id).filter(|waiting| !has_arrived(waiting)) {
            Some(waiting) if waiting.kind == ChangeKind::Create => {
                Self { save, kind: ChangeKind::CreateAndRename, ..waiting }
            }
            Some(waiting) => Self { save, ..waiting },
            None => Self::new(id.to_owned(), save, ChangeKind::Rename),
        }
    }

    pub fn deleting(id: &str, save: Save) -> Self {
        Self { kind: ChangeKind::Delete, ..Self::renaming(id, save) }
    }

    /// Drops a change that is never to be sent.
    pub fn discard(id: &str) {
        OUTBOX.item(id).remove();
    }

    pub(super) fn new(id: String, save: Save, kind: ChangeKind) -> Self {
        Self { id, save, owner: tokens::current(), made_at: platform::now(), kind }
    }

    /// Every guest's, oldest first. One that this page cannot read is left out, and stays for a page that can.
    pub fn waiting() -> Vec<Self> {
        let mut changes = Vec::from_iter(OUTBOX.values().iter().filter_map(|text| json::read::<Self>(text)));
        changes.sort_by(|one, other| one.made_at.cmp(&other.made_at));
        changes
    }

    fn find(id: &str) -> Option<Self> {
        json::read(&OUTBOX.item(id).get()?)
    }

    /// Whether it still waits, and no tab has replaced it with a later change.
    pub(super) fn is_current(&self) -> bool {
        Self::find(&self.id).as_ref() == Some(self)
    }

    pub(super) fn store(&self) {
        self.key().set(&json::write(self));
    }

    pub(super) fn key(&self) -> StorageKey {
        OUTBOX.item(&self.id)
    }

    /// Gives the changes that have no owner to this browser's guest. It must be done before the guest changes.
    pub async fn assign_owners() -> ApiResult<()> {
        if Self::waiting().iter().any(|change| change.owner.is_none()) {
            Self::reassign(None, Some(&identity::main_token().await?));
        }
        Ok(())
    }

    /// Gives one token's changes to another.
    pub fn reassign(from: Option<&str>, to: Option<&str>) {
        for change in Self::waiting().into_iter().filter(|change| change.owner.as_deref() == from) {
            // A guest who is yet to be made has no save to rename.
            let kind = if change.kind == ChangeKind::Rename && to.is_none() {
                ChangeKind::CreateAndRename
            } else {
                change.kind
            };
            Self { owner: to.map(str::to_owned), kind, ..change }.store();
        }
    }
}

/// Ends the changes of a guest who has been signed out. Only a new save is worth keeping, without its names.
pub(super) fn orphan_changes_of(owner: &str) {
    for mut change in
        SaveChange::waiting().into_iter().filter(|change| change.owner.as_deref() == Some(owner))
    {
        let computer = change.save.computer();
        let people = Player::BOTH.into_iter().filter(|&player| Some(player) != computer);
        people.for_each(|player| change.save.remove_name(player));
        match change.kind {
            ChangeKind::Rename | ChangeKind::Delete => change.key().remove(),
            _ => SaveChange { kind: ChangeKind::Orphaned, ..change }.store(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{
        ChangeKind::{Create, CreateAndRename, Delete, Orphaned, Rename},
        *,
    };
    use crate::saves::test_saves::{deliver, save_named};

    fn store(kind: ChangeKind) {
        tokens::switch_to("ann");
        SaveChange::new("ID".to_owned(), save_named("First"), kind).store();
    }

    fn kinds() -> Vec<ChangeKind> {
        SaveChange::waiting().iter().map(|change| change.kind).collect()
    }

    #[test]
    fn a_rename_folds_into_the_change_that_waits() {
        assert_eq!(SaveChange::renaming("ID", save_named("Second")).kind, Rename);
        for (waiting, expected) in [(Create, CreateAndRename), (Rename, Rename), (Orphaned, Orphaned)] {
            store(waiting);
            let change = SaveChange::renaming("ID", save_named("Second"));
            assert_eq!((change.kind, change.save.name.as_str()), (expected, "Second"));
        }
    }

    #[test]
    fn an_orphaned_save_that_had_arrived_is_an_ordinary_one_when_its_guest_is_back() {
        store(Orphaned);
        tokens::switch_to("ann-again");
        deliver("ID", "First");
        let change = SaveChange::deleting("ID", save_named("First"));
        assert_eq!((change.kind, change.owner.as_deref()), (Delete, Some("ann-again")));
    }

    #[test]
    fn a_guest_that_the_server_has_lost_must_create_what_was_to_be_renamed() {
        for (to, expected) in [(None, CreateAndRename), (Some("bob"), Rename)] {
            store(Rename);
            SaveChange::reassign(Some("ann"), to);
            assert_eq!((kinds(), SaveChange::waiting()[0].owner.as_deref()), (vec![expected], to));
        }
    }

    #[test]
    fn only_a_new_save_outlasts_its_owners_sign_out() {
        for (kind, left) in
            [(Create, &[Orphaned][..]), (CreateAndRename, &[Orphaned]), (Rename, &[]), (Delete, &[])]
        {
            store(kind);
            orphan_changes_of("bob");
            assert_eq!(kinds(), [kind]);
            orphan_changes_of("ann");
            assert_eq!(kinds(), left);
        }
    }

    #[test]
    fn each_kind_keeps_its_stored_name() {
        let stored = json::write(&[Create, CreateAndRename, Rename, Delete, Orphaned]);
        assert_eq!(stored, r#"["create","create_and_rename","rename","delete","stranded"]"#);
    }
}
