//! The guests that this browser holds a token for: the current one, and those that it can switch back to.

use crate::{
    game::{my_name, remove_name},
    platform::{
        json,
        storage::{EARLIER_NAMES, EARLIER_TOKENS, KNOWN_SAVES, NAME, TOKEN},
    },
};

pub fn current() -> Option<String> {
    TOKEN.get()
}

pub fn is_current(token: &str) -> bool {
    current().as_deref() == Some(token)
}

/// Oldest first.
pub fn earlier() -> Vec<String> {
    EARLIER_TOKENS
        .get()
        .unwrap_or_default()
        .split(' ')
        .filter(|token| !token.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Becomes that guest, under the name that it had here before, if any.
///
/// Gives false, and changes nothing, if storage has no room to keep the current guest's token.
pub fn switch_to(token: &str) -> bool {
    if let Some(current) = current() {
        keep_as_earlier(&current);
        if EARLIER_TOKENS.is_unstored() && !TOKEN.is_unstored() {
            drop_from_earlier(&current);
            return false;
        }
    }
    TOKEN.set(token);
    if let Some(name) = EARLIER_NAMES.item(token).get().and_then(|name| json::read::<String>(&name)) {
        NAME.set(&name);
    }
    drop_from_earlier(token);
    true
}

/// Stops being the current guest, but can switch back to it.
pub(super) fn deactivate() {
    if let Some(token) = current() {
        TOKEN.remove();
        keep_as_earlier(&token);
    }
}

/// A token is the only way to its guest's games and saves.
fn keep_as_earlier(token: &str) {
    let mut tokens = earlier();
    tokens.push(token.to_owned());
    EARLIER_TOKENS.set(&tokens.join(" "));
    EARLIER_NAMES.item(token).set(&json::write(&NAME.get().unwrap_or_default()));
}

/// Removes a token from this browser, with its guest's name and saves.
pub fn forget(token: &str) {
    if is_current(token) {
        TOKEN.remove();
        forget_name();
    }
    drop_from_earlier(token);
    KNOWN_SAVES.item(token).remove();
}

/// Removes the player's name from this browser, and from the games that it keeps.
pub fn forget_name() {
    if let Ok(Some(name)) = my_name() {
        remove_name(&name);
    }
    NAME.remove();
}

fn drop_from_earlier(token: &str) {
    let mut tokens = earlier();
    tokens.retain(|other| other != token);
    EARLIER_TOKENS.set(&tokens.join(" "));
    EARLIER_NAMES.item(token).remove();
}
