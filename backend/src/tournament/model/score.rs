//! An entrant's results, and the order that follows from them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Player, mistakes::MistakeCounts};

use super::report::ReportedOutcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EntrantScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub mistakes: u32,
    pub mistake_kinds: MistakeCounts,
    /// The wins and losses in which the loser made no move.
    pub unplayed: u32,
    pub has_played: bool,
}

/// A tournament keeps the one that it started with, so that no upgrade changes a place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TieBreak {
    /// Fewer mistakes, then more wins.
    MistakesFirst,
    /// The same after fewer unplayed games, since those offer no chance to make a mistake.
    PlayedGamesFirst,
}

impl EntrantScore {
    pub fn points(self) -> u32 {
        2 * self.wins + self.draws
    }

    pub fn add(&mut self, player: Player, outcome: ReportedOutcome) {
        match outcome.winner {
            Some(winner) if winner == player => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        self.mistakes += outcome.mistakes[player.index()].total();
        self.add_details(player, outcome);
    }

    /// The part of [`Self::add`] that a tournament of an earlier release lacks.
    pub fn add_details(&mut self, player: Player, outcome: ReportedOutcome) {
        self.mistake_kinds += outcome.mistakes[player.index()];
        self.unplayed +=
            u32::from(outcome.winner.is_some_and(|winner| !outcome.has_played[winner.other().index()]));
        self.has_played |= outcome.has_played[player.index()];
    }

    /// The lower comes first, and equals share a place.
    pub fn rank_key(self, tie_break: TieBreak) -> impl Ord + use<> {
        let (unplayed, mistakes) = match tie_break {
            TieBreak::MistakesFirst => (0, self.mistakes),
            // Otherwise whoever had tried least would come first.
            TieBreak::PlayedGamesFirst if self.points() == 0 => (u32::from(!self.has_played), 0),
            TieBreak::PlayedGamesFirst => (self.unplayed, self.mistakes),
        };
        (Reverse(self.points()), unplayed, mistakes, Reverse(self.wins))
    }
}
