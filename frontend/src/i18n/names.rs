//! Names as they are shown. The defaults, such as Player 1, are stored and sent in English, and translated here.

use tictactoe_shared::{Contestant, Level, Name, Player, UNNAMED_SAVE};

use super::{
    games::level_name,
    message::{Argument, Message},
    t,
};

pub fn display_name(name: &Name) -> String {
    // A tournament tells two computers of one level apart by a number after the name.
    let (stem, number) =
        name.as_str().split_at(name.as_str().find(") #").map_or(name.as_str().len(), |end| end + 1));
    translated(stem).map_or_else(|| name.to_string(), |message| message.to_string() + number)
}

fn translated(text: &str) -> Option<Message> {
    let computer = Contestant::computer(Level::Best).name;
    if let Some(player) = Player::BOTH.into_iter().find(|&player| text == Name::of_player(player).as_str()) {
        return Some(t!(name_player, number = player.index() + 1));
    }
    match text.split_once(' ') {
        _ if text == computer.as_str() => Some(t!(name_computer)),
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

#[test]
fn a_second_computer_is_translated_like_the_first() {
    let shown = |name: &str| display_name(&name.to_owned().try_into().unwrap());
    assert_eq!(["Computer (best) #6", "Sam (7B) #6"].map(shown), ["Computer (Best) #6", "Sam (7B) #6"]);
}
