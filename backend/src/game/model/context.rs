//! The inputs of a change, other than the game and the action.

use std::time::Duration;

use crate::{id::Id, time::Moment};

#[derive(Clone, Copy, Debug)]
pub struct GameContext {
    pub now: Moment,
    pub policy: Policy,
    /// The id of a new game, should one begin.
    pub new_game_id: Id,
}

/// The operator's settings that apply to every game.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long a turn without a clock may last before the opponent may claim the win. `None` is forever.
    pub claim_after: Option<Duration>,
    /// Whether typed names are never shown, and no new ones are stored.
    pub generated_names: bool,
}
