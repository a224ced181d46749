use tictactoe_shared::protocol::Route;

use super::{
    opponent::Opponent,
    scene::Scene,
    shelf::{Shelved, UNDATED},
};

/// A game in the history.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub route: Route,
    pub scene: Scene,
    /// The computer, in a game against it on this device.
    pub opponent: Option<Opponent>,
    /// When it last changed, in RFC 3339, if that is known.
    pub updated_at: Option<String>,
}

impl Entry {
    /// `None` if this page cannot read it.
    pub fn of_shelved(shelved: &Shelved) -> Option<Self> {
        let game = shelved.game()?;
        Some(Self {
            route: Route::LocalGame(game.series),
            scene: game.scene(),
            opponent: game.opponent(),
            updated_at: Some(shelved.stamp.clone()).filter(|stamp| !stamp.starts_with(UNDATED)),
        })
    }
}
