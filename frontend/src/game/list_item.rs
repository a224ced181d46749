use tictactoe_shared::protocol::Route;

use super::scene::Scene;
use crate::i18n::Message;

/// A game in the history.
#[derive(Clone, PartialEq)]
pub struct GameListItem {
    pub route: Route,
    pub scene: Scene,
    /// Such as online, or against which computer.
    pub how_played: Option<Message>,
    /// When it last changed, in RFC 3339, if that is known.
    pub updated_at: Option<String>,
}
