//! Gives the device to a card's holder.

use tictactoe_shared::protocol::{Route, requests::Profile};

use crate::{
    api::{holder, tokens},
    i18n::{Message, t},
    platform::{
        self, json,
        storage::{HOLDER_NAME, LAST_PRESS, LEFT_AT, MEMBERSHIP, NAME, SIGN_OUTS, TOKEN, namespace},
    },
    saves::SaveChange,
};

/// Whether it has ever had a holder, whose work may still be waiting.
pub fn is_shared() -> bool {
    LAST_PRESS.get().is_some()
}

/// Loads the page anew in the holder's namespace, at this screen. Nothing that the device holds goes with them.
pub fn sign_in(token: &str, profile: &Profile, screen: &Route) -> Result<(), Message> {
    // They may be back before their work was delivered, and so find it here.
    let is_stored = namespace::within(&profile.id, || {
        if let Some(earlier) = tokens::current().filter(|earlier| earlier != token) {
            SaveChange::reassign(Some(&earlier), Some(token));
            SIGN_OUTS.update_lines(|waiting| [waiting, vec![earlier.clone()]].concat());
        }
        TOKEN.set(token);
        LEFT_AT.remove();
        let name = profile.name.as_deref().unwrap_or_default();
        HOLDER_NAME.set(name);
        match &profile.pupil {
            Some(membership) => MEMBERSHIP.set(&json::write(membership)),
            None => NAME.set(name),
        }
        ![TOKEN, HOLDER_NAME, MEMBERSHIP].iter().any(|key| key.is_unstored())
    });
    LAST_PRESS.set(&platform::now());
    if is_stored && !LAST_PRESS.is_unstored() {
        namespace::select(&profile.id);
    }
    if namespace::selected() != profile.id {
        return Err(t!(card_needs_storage));
    }
    if !namespace::is_device() && namespace::current() != profile.id {
        holder::mark_as_left();
    }
    holder::restart_at(&screen.to_path());
    Ok(())
}
