//! Names as they are shown. The defaults, such as Player 1, are stored and sent in English, and translated here.

use tictactoe_shared::{Contestant, Level, Name, Player, UNNAMED_SAVE};

use super::{
    games::level_name,
    message::{Argument, Message},
    t,
};

pub fn display_name(name: &Name) -> String {
    translated(name).map_or_else(|| name.to_string(), |message| message.to_string())
}

fn translated(name: &Name) -> Option<Message> {
    let (text, computer) = (name.as_str(), Contestant::computer(Level::Best).name);
    if let Some(player) = Player::BOTH.into_iter().find(|&player| *name == Name::of_player(player)) {
        return Some(t!(name_player, number = player.index() + 1));
    }
    match text.split_once(' ') {
        _ if *name == computer => Some(t!(name_computer)),
        _ if text == UNNAMED_SAVE => Some(t!(name_save)),
        Some((first, rest)) if first == computer.as_str() => {
            let level = rest.strip_prefix('(')?.strip_suffix(')')?.parse().ok()?;
            Some(t!(name_computer_at_level, level = level_name(level)))
        }
        _ => None,
    }
}

impl From<Name> for Argument {
    fn from(given: Name) -> Self {
        Self::Name(display_name(&given))
    }
}
