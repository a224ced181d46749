//! The time that each player of a game has. The game knows how much of it this turn has used.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Player, protocol::TimeControl};

/// Losing an increment takes nobody below this, so that a takeback cannot end the game.
const MIN_BANK_MS: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameClock {
    pub control: TimeControl,
    /// Each player's time as this turn began. Only a `total` clock ever changes it.
    left_ms: [u64; 2],
    /// A move counts even if it is taken back.
    has_moved: [bool; 2],
}

impl GameClock {
    pub fn new(control: TimeControl) -> Self {
        let seconds = match control {
            TimeControl::Turn { seconds } | TimeControl::Total { seconds, .. } => seconds,
            _ => 0,
        };
        Self { control, left_ms: [milliseconds(seconds); 2], has_moved: [false; 2] }
    }

    pub fn turn_limit(&self, mover: Player) -> Option<Duration> {
        let has_limit = matches!(self.control, TimeControl::Turn { .. } | TimeControl::Total { .. });
        has_limit.then(|| Duration::from_millis(self.left_ms[mover.index()]))
    }

    pub fn banks_ms(&self) -> Option<[u64; 2]> {
        matches!(self.control, TimeControl::Total { .. }).then_some(self.left_ms)
    }

    pub fn has_moved(&self, player: Player) -> bool {
        self.has_moved[player.index()]
    }

    pub fn charge(&mut self, mover: Player, used_ms: u64) {
        if let TimeControl::Total { .. } = self.control {
            let bank = &mut self.left_ms[mover.index()];
            *bank = bank.saturating_sub(used_ms);
        }
    }

    /// Adds the move's increment.
    pub fn count_move(&mut self, mover: Player) {
        self.has_moved[mover.index()] = true;
        if let TimeControl::Total { increment, .. } = self.control {
            let bank = &mut self.left_ms[mover.index()];
            *bank = bank.saturating_add(milliseconds(increment));
        }
    }

    /// Takes off the increment of a move that is undone.
    pub fn take_back_increment(&mut self, player: Player) {
        if let TimeControl::Total { increment, .. } = self.control {
            let bank = &mut self.left_ms[player.index()];
            *bank -= milliseconds(increment).min(bank.saturating_sub(MIN_BANK_MS));
        }
    }
}

fn milliseconds(seconds: u32) -> u64 {
    u64::from(seconds) * 1000
}
