//! An entrant's results, and the order that follows from them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Player, mistakes::MistakeCounts, protocol::tournament::TieBreak};

use super::report::ReportedOutcome;

/// Fine enough that no two different rates round to the same number, within the limit on games.
const RATE_SCALE: u64 = 1 << 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EntrantScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub mistakes: u32,
    pub mistake_kinds: MistakeCounts,
    /// The games in which they made a move.
    pub played: u32,
    /// The losses that were not on the board.
    pub given_up: u32,
}

pub const fn points(wins: u32, draws: u32) -> u32 {
    2 * wins + draws
}

impl EntrantScore {
    pub fn points(self) -> u32 {
        points(self.wins, self.draws)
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
        self.played += u32::from(outcome.has_moved[player.index()]);
        self.given_up += u32::from(outcome.given_up_by == Some(player));
    }

    /// The lower comes first, and equals share a place.
    pub fn rank_key(self, tie_break: TieBreak) -> impl Ord + use<> {
        let mistakes = u64::from(self.mistakes);
        let tie = match tie_break {
            TieBreak::MistakeCount => (false, 0, mistakes),
            TieBreak::MistakeRate => {
                (self.played == 0, self.given_up, mistakes * RATE_SCALE / u64::from(self.played.max(1)))
            }
        };
        (Reverse(self.points()), tie, Reverse(self.wins))
    }
}

#[test]
fn nobody_gains_by_playing_less_or_loses_by_an_opponents_absence() {
    let score = |played, mistakes, given_up| {
        EntrantScore { wins: 1, played, mistakes, given_up, ..EntrantScore::default() }
            .rank_key(TieBreak::MistakeRate)
    };
    assert!(score(1, 0, 0) < score(2, 1, 0), "a flawless player who also won by forfeit");
    assert!(score(2, 1, 0) < score(1, 1, 0), "the same mistakes in more games");
    assert!(score(2, 2, 0) < score(2, 0, 1), "playing a game out, against resigning it");
    assert!(score(5, 9, 2) < score(0, 0, 0), "trying, against never moving");
    assert!(score(3, 1, 0) == score(6, 2, 0));
}
