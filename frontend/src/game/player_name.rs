//! The name that this browser's player goes by.

use serde_json::Value;
use tictactoe_shared::{Name, NameError, Player};

use crate::platform::{
    self, json,
    storage::{self, LEGACY_GAMES, LOCAL_GAMES},
};

/// The name that this browser's player has typed, if any, and if the server takes one.
pub fn my_name() -> Result<Option<Name>, NameError> {
    if !platform::takes_typed_names() {
        return Ok(None);
    }
    Name::parse(&storage::NAME.get().unwrap_or_default())
}

/// The games on this device stay, with the default name wherever this one stood.
///
/// It edits their JSON without reading them as games, so that it reaches those of any version.
pub fn remove_name(name: &Name) {
    for key in LOCAL_GAMES.keys().into_iter().chain([LEGACY_GAMES]) {
        let lines = key.lines();
        let edited =
            Vec::from_iter(lines.iter().map(|line| without_name(line, name).unwrap_or_else(|| line.clone())));
        if edited != lines {
            key.set_lines(&edited);
        }
    }
    storage::notify_open_screen();
}

/// `None` if the line is no game, or does not have the name.
fn without_name(line: &str, name: &Name) -> Option<String> {
    let mut game = json::parse(line);
    let save = game.get_mut("save")?.as_object_mut()?;
    let mut had_name = false;
    for (player, seat) in Player::BOTH.into_iter().zip(save.get_mut("players")?.as_array_mut()?) {
        if let Some(own) = seat.get_mut("name").filter(|own| own.as_str() == Some(name.as_str())) {
            (*own, had_name) = (Value::from(Name::of_player(player).as_str()), true);
        }
    }
    // A save is often named after its players.
    save.remove("name");
    had_name.then(|| game.to_string())
}
