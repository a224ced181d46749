//! The requests that carry out what waits in the browser. Each is safe to send twice.

use tictactoe_shared::{
    internal::requests::Devices,
    wire::{ErrorCode, StoredSave},
};

use super::change::{Change, Kind};
use crate::{api, browser::storage::SIGN_OUTS};

/// Gives the save as the server then has it, if it does.
pub(super) async fn send(change: &Change, owner: &str) -> api::Result<Option<StoredSave>> {
    let Change { id, save, kind, .. } = change;
    if *kind == Kind::Delete {
        return api::delete_save(owner, id).await.map(|()| None);
    }
    if *kind != Kind::Rename {
        let stored = api::create_save(owner, id, save).await?;
        if *kind == Kind::Create || stored.save == *save || !change.is_current() {
            return Ok(Some(stored));
        }
    }
    api::replace_save(owner, id, save).await.map(Some)
}

/// Has the server end the tokens that this browser has given up.
pub(super) async fn send_sign_outs() -> api::Result<()> {
    for token in SIGN_OUTS.lines() {
        match api::sign_out(&token, Devices::This).await {
            Err(failure) if !failure.is(ErrorCode::SignedOut) && !failure.is(ErrorCode::Unauthorized) => {
                return Err(failure);
            }
            _ => {}
        }
        let mut left = SIGN_OUTS.lines();
        left.retain(|other| *other != token);
        SIGN_OUTS.set_lines(&left);
    }
    Ok(())
}
