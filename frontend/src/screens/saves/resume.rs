//! The three ways to go on from a save. Each starts a new game, and leaves the save as it is.

use serde_json::json;
use tictactoe_shared::{Contestant, Level, Player, Save};

use crate::screens::{
    local::LocalGame,
    online::{self, Opening},
};

/// The side that a person played against the computer, or else the side to move.
fn own_side(save: &Save) -> Player {
    save.computer().map_or(save.position.turn().player, Player::other)
}

pub fn on_this_device(mut save: Save) {
    if let Some(player) = save.computer() {
        save.players[player.index()] = Contestant::person(player, None);
    }
    LocalGame::resume(save).open();
}

pub fn against_the_computer(mut save: Save) {
    if save.computer().is_none() {
        save.players[own_side(&save).other().index()] = Contestant::computer(Level::default());
    }
    LocalGame::resume(save).open();
}

pub fn online(save: Save) {
    online::open(Opening::Invite, json!({"seat": own_side(&save), "save": save}));
}

pub fn as_it_was(save: Save) {
    LocalGame::resume(save).open();
}
