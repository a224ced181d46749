use tictactoe_shared::protocol::Route;

use super::{opponent::ComputerOpponent, scene::Scene};

/// A game in the history.
#[derive(Clone, PartialEq)]
pub struct GameListItem {
    pub route: Route,
    pub scene: Scene,
    /// The computer, in a game against it on this device.
    pub opponent: Option<ComputerOpponent>,
    /// When it last changed, in RFC 3339, if that is known.
    pub updated_at: Option<String>,
}
