use tictactoe_shared::internal::Route;

use super::scene::Scene;

/// A game in the menu's list.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub route: Route,
    pub scene: Scene,
    /// When it last changed, if it is an online game.
    pub updated_at: Option<String>,
}
