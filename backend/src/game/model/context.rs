//! All that a game needs from the world.

use std::time::Duration;

use crate::{id::Id, time::Moment};

#[derive(Clone, Copy, Debug)]
pub struct GameContext {
    pub now: Moment,
    pub policy: Policy,
    /// The id of a new game, should one begin.
    pub new_game_id: Id,
}

/// What the server's operator has settled for every game.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long a turn without a clock may last before the opponent may claim the win. `None` is for ever.
    pub claim_after: Option<Duration>,
    /// Whether typed names are never shown, and no new ones are stored.
    pub generated_names: bool,
}
