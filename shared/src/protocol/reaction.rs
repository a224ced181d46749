use serde::{Deserialize, Serialize};

use crate::Player;

/// A fixed greeting from one player to the other. Each may send each kind once in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reaction {
    /// What it says.
    pub kind: ReactionKind,
    /// Who sent it.
    pub by: Player,
}

/// What a reaction says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReactionKind {
    /// Hello.
    Wave,
    /// Praise for a move.
    NiceMove,
    /// Thanks.
    Thanks,
    /// Good game.
    GoodGame,
}
