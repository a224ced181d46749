//! Sends the waiting changes to the server. Each request is safe to send twice, so every tab may send any.

use leptos::prelude::*;
use tictactoe_shared::protocol::{ErrorCode, StoredSave, requests::Devices};

use super::{
    api, cache,
    change::{ChangeKind, SaveChange, orphan_changes_of},
};
use crate::{
    api::{ApiError, ApiResult, progress_sync, sign_out, tokens},
    i18n::{Message, t},
    notice::{Notices, use_notices},
    platform::storage::{SIGN_OUTS, namespace},
};

#[derive(Clone, Copy)]
pub(super) struct SaveSync {
    /// The ids of the changes that the server has refused. They are tried again after a deletion or a reload.
    refused: StoredValue<Vec<String>>,
    notices: Notices,
}

impl SaveSync {
    pub fn new() -> Self {
        Self { refused: StoredValue::default(), notices: use_notices() }
    }

    pub fn was_refused(self, id: &str) -> bool {
        self.refused.read_value().iter().any(|refused| refused == id)
    }

    pub fn try_again(self, id: &str) {
        self.refused.write_value().retain(|refused| refused != id);
    }

    /// Ends when nothing more can go, or at an error that is worth a retry.
    pub async fn send_all(self) -> ApiResult<()> {
        // Tabs that each made a first guest at the same moment would keep only one of the tokens.
        if tokens::current().is_some() || !document().hidden() {
            SaveChange::assign_owners().await?;
        }
        while let Some(change @ SaveChange { owner: Some(owner), .. }) = &self.next() {
            match send(change, owner, || change.is_current()).await {
                Ok(stored) => self.finish(change, owner, stored.as_ref()),
                Err(error) => self.handle_error(change, owner, error)?,
            }
        }
        send_sign_outs().await
    }

    fn next(self) -> Option<SaveChange> {
        let may_go = |change: &SaveChange| {
            change.owner.is_some() && change.kind != ChangeKind::Orphaned && !self.was_refused(&change.id)
        };
        SaveChange::waiting().into_iter().find(may_go)
    }

    /// Acts on a change's error, or gives it back if the round must end.
    fn handle_error(self, change: &SaveChange, owner: &str, error: ApiError) -> ApiResult<()> {
        let ApiError::Refused(response) = &error else { return Err(error) };
        match response.problem.code {
            _ if error.is_retryable() => return Err(error),
            ErrorCode::NotFound => {
                if change.kind == ChangeKind::Rename {
                    self.notices.show_error(t!(save_deleted_elsewhere));
                }
                self.finish(change, owner, None);
            }
            // The server has lost the owner, as with a new database, so the guest who replaces them takes over.
            ErrorCode::Unauthorized => SaveChange::reassign(Some(owner), None),
            ErrorCode::SignedOut => {
                orphan_changes_of(owner);
                self.refused.write_value().push(change.id.clone());
                self.notices.show_error(t!(save_owner_signed_out));
            }
            _ => {
                self.refused.write_value().push(change.id.clone());
                self.notices.show_error(t!(save_not_delivered, cause = Message::from(error)));
            }
        }
        Ok(())
    }

    fn finish(self, change: &SaveChange, owner: &str, stored: Option<&StoredSave>) {
        // Otherwise another tab has delivered it, and perhaps a later change too, or a later one is waiting.
        if change.is_current() {
            cache::update(owner, &change.id, stored);
            change.key().remove();
        }
        if change.kind == ChangeKind::Delete {
            self.refused.write_value().clear();
        }
    }
}

/// Sends the changes of a card's holder who has left the device, with the token that they had.
pub async fn deliver_left_saves(namespace: &str, token: &str) -> ApiResult<()> {
    for change in namespace::within(namespace, SaveChange::waiting) {
        let is_current = || namespace::within(namespace, || change.is_current());
        match send(&change, token, is_current).await {
            Err(error) if !error.is(ErrorCode::NotFound) => return Err(error),
            _ if is_current() => namespace::within(namespace, || change.key().remove()),
            _ => {}
        }
    }
    Ok(())
}

/// Gives the save as the server then has it, if it does.
async fn send(
    change: &SaveChange,
    owner: &str,
    is_current: impl Fn() -> bool,
) -> ApiResult<Option<StoredSave>> {
    let SaveChange { id, save, kind, .. } = change;
    if *kind == ChangeKind::Delete {
        return api::delete_save(owner, id).await.map(|()| None);
    }
    if *kind != ChangeKind::Rename {
        let stored = api::create_save(owner, id, save).await?;
        if *kind == ChangeKind::Create || stored.save == *save || !is_current() {
            return Ok(Some(stored));
        }
    }
    api::replace_save(owner, id, save).await.map(Some)
}

/// Has the server end the tokens that this browser has given up.
async fn send_sign_outs() -> ApiResult<()> {
    for token in SIGN_OUTS.lines() {
        progress_sync::deliver_unsent(&token).await?;
        match sign_out(&token, Devices::This).await {
            Err(error) if !error.is_about_token() => {
                return Err(error);
            }
            _ => {}
        }
        let mut left = SIGN_OUTS.lines();
        left.retain(|other| *other != token);
        SIGN_OUTS.set_lines(&left);
    }
    Ok(())
}
