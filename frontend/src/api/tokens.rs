//! The guests that this browser holds a token for: the current one, and those that it can switch back to.

use crate::{
    browser::storage::{EARLIER_NAMES, EARLIER_TOKENS, KNOWN_SAVES, NAME, TOKEN},
    json,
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
pub fn switch_to(token: &str) {
    set_aside();
    if let Some(name) = EARLIER_NAMES.item(token).get().and_then(|name| json::read::<String>(&name)) {
        NAME.set(&name);
    }
    drop_from_earlier(token);
    TOKEN.set(token);
}

/// Stops being the current guest. Its token is kept, since that is the only way to its games and saves.
pub(super) fn set_aside() {
    let Some(token) = current() else { return };
    EARLIER_NAMES.item(&token).set(&json::write(&NAME.get().unwrap_or_default()));
    let mut tokens = earlier();
    tokens.push(token);
    EARLIER_TOKENS.set(&tokens.join(" "));
    TOKEN.remove();
}

/// Removes a token from this browser, with its guest's name and saves.
pub fn forget(token: &str) {
    if is_current(token) {
        TOKEN.remove();
        NAME.remove();
    }
    drop_from_earlier(token);
    KNOWN_SAVES.item(token).remove();
}

fn drop_from_earlier(token: &str) {
    let mut tokens = earlier();
    tokens.retain(|other| other != token);
    EARLIER_TOKENS.set(&tokens.join(" "));
    EARLIER_NAMES.item(token).remove();
}
