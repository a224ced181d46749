//! What the host chooses, and the limits that follow from it.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Name, Rules,
    protocol::{TimeControl, tournament::Names},
};

use crate::{id::Id, language::Language};

/// A tournament that has paired this many games finishes when they end.
pub(super) const MAX_GAMES: u32 = 100_000;
const MAX_ARENA_ENTRANTS: usize = 1_000;
const MAX_ROUND_ROBIN_ENTRANTS: usize = 100;
const MAX_ROUND_ROBIN_GAMES: usize = 10_000;
/// Up to this size, every position can be solved.
const MAX_SOLVED_SQUARES: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub name: Option<Name>,
    pub schedule: Schedule,
    pub rules: Rules,
    pub fair_start: bool,
    pub clock: TimeControl,
    pub names: Names,
    /// Of the generated names.
    pub language: Language,
    /// Only its pupils and the host may then enter.
    pub class: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Schedule {
    Arena {
        minutes: u32,
    },
    /// Each pair plays this many games.
    RoundRobin {
        games: u32,
    },
}

/// Only then are mistakes counted.
pub(super) fn is_solved(rules: Rules) -> bool {
    rules.size() <= MAX_SOLVED_SQUARES
}

impl Settings {
    pub(super) fn max_entrants(&self) -> usize {
        let Schedule::RoundRobin { games } = self.schedule else { return MAX_ARENA_ENTRANTS };
        let fits = |entrants: &usize| entrants * (entrants - 1) / 2 * games as usize <= MAX_ROUND_ROBIN_GAMES;
        (2..=MAX_ROUND_ROBIN_ENTRANTS).rfind(fits).unwrap_or_default()
    }
}
