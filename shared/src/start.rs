use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Mark, Player};

/// Who moves first, and who has which mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Start {
    /// Who moves first.
    pub first: Player,
    /// Player 1's mark.
    pub mark: Mark,
}

/// Who is to move, and with which mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Turn {
    /// Who is to move.
    pub player: Player,
    /// Their mark.
    pub mark: Mark,
}

impl Start {
    /// How a game begins where nobody chooses or draws: in tournaments, checks and studies.
    pub const X_FIRST: Self = Self { first: Player::One, mark: Mark::X };

    /// Keeps what was chosen, and draws the rest at random, each on its own.
    pub fn draw(first: Option<Player>, mark: Option<Mark>, rng: &mut impl Rng) -> Self {
        Self {
            first: first.unwrap_or_else(|| if rng.random() { Player::One } else { Player::Two }),
            mark: mark.unwrap_or_else(|| if rng.random() { Mark::X } else { Mark::O }),
        }
    }

    /// The mark that `player` draws.
    pub const fn mark_of(self, player: Player) -> Mark {
        match player {
            Player::One => self.mark,
            Player::Two => self.mark.other(),
        }
    }

    /// Whose turn it is after `ply` moves.
    pub const fn turn_at(self, ply: usize) -> Turn {
        let player = if ply.is_multiple_of(2) { self.first } else { self.first.other() };
        Turn { player, mark: self.mark_of(player) }
    }

    /// The start that leads to `turn` after `ply` moves.
    pub const fn leading_to(turn: Turn, ply: usize) -> Self {
        Self {
            first: if ply.is_multiple_of(2) { turn.player } else { turn.player.other() },
            mark: match turn.player {
                Player::One => turn.mark,
                Player::Two => turn.mark.other(),
            },
        }
    }
}
