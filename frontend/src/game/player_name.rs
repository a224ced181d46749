//! The name that this browser's player goes by.

use serde_json::Value;
use tictactoe_shared::{Name, NameError, Player, UNNAMED_SAVE};

use crate::platform::{
    self, json,
    storage::{self, BOT, EARLIER_NAMES, LEGACY_GAMES, LOCAL_GAMES},
};

/// The name that this browser's player has typed, if any, and if the server takes one.
pub fn my_name() -> Result<Option<Name>, NameError> {
    if !platform::takes_typed_names() {
        return Ok(None);
    }
    Name::parse(&storage::NAME.get().unwrap_or_default())
}

/// The names of the guests that this browser can switch back to.
pub fn earlier_names() -> Vec<String> {
    EARLIER_NAMES
        .values()
        .iter()
        .filter_map(|name| Some(json::read::<String>(name)?.trim().to_owned()))
        .collect()
}

/// Gives the bot's name, and leaves it this one. Its code stays, whoever plays here.
pub fn replace_bot_name(name: &str) -> Option<String> {
    let Value::Object(mut bot) = json::parse(&BOT.get()?) else { return None };
    let before = bot.insert("name".to_owned(), name.into());
    BOT.set(&Value::Object(bot).to_string());
    before?.as_str().map(str::to_owned)
}

/// The games on this device stay, without the names that `is_removed` picks.
///
/// It edits their JSON without reading it as games, so that it reaches those of any version.
pub fn remove_names(is_removed: &dyn Fn(&str) -> bool) {
    for key in LOCAL_GAMES.keys().into_iter().chain([LEGACY_GAMES]) {
        let lines = key.lines();
        let edited = Vec::from_iter(
            lines.iter().map(|line| without_names(line, is_removed).unwrap_or_else(|| line.clone())),
        );
        if edited != lines {
            key.set_lines(&edited);
        }
    }
    storage::notify_open_screen();
}

/// `None` if the line is no game, or has no name to remove.
fn without_names(line: &str, is_removed: &dyn Fn(&str) -> bool) -> Option<String> {
    let mut game = json::parse(line);
    let save = game.get_mut("save")?.as_object_mut()?;
    // A save is often named after its players.
    let mut had_name = save
        .remove("name")
        .is_some_and(|title| title.as_str().is_some_and(|title| title != UNNAMED_SAVE && is_removed(title)));
    for (player, seat) in Player::BOTH.into_iter().zip(save.get_mut("players")?.as_array_mut()?) {
        let (is_person, default) = (seat["computer"].is_null(), Name::of_player(player));
        let must_go =
            |name: &Value| name.as_str().is_some_and(|name| name != default.as_str() && is_removed(name));
        if let Some(name) = seat.get_mut("name").filter(|name| is_person && must_go(name)) {
            (*name, had_name) = (Value::from(default.as_str()), true);
        }
    }
    had_name.then(|| game.to_string())
}
