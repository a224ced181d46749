//! The inputs of a change, other than the game and the action.

use std::time::Duration;

use crate::{
    id::Id,
    time::{Moment, PlayTime},
};

#[derive(Clone, Copy, Debug)]
pub struct GameContext {
    pub now: Moment,
    /// When the command reached the server. That decides whether it is in time, however long it then had to wait.
    pub arrived: PlayTime,
    pub policy: Policy,
    /// The id of a new game, should one begin.
    pub new_game_id: Id,
}

impl GameContext {
    /// For what has not had to wait.
    pub fn new(now: Moment, policy: Policy, new_game_id: Id) -> Self {
        Self { now, arrived: now.play_time(), policy, new_game_id }
    }
}

/// The operator's settings that apply to every game.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How long a turn without a clock may last before the opponent may claim the win. `None` is forever.
    pub claim_after: Option<Duration>,
    /// Whether typed names are never shown, and no new ones are stored.
    pub generated_names: bool,
}
